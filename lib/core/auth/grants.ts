import type { Database } from "@/lib/core/store/database";
import type { Access } from "./access";
import { digest } from "./secrets";

/** The one scope. What an agent may do comes from its person's role. */
export const OAUTH_SCOPE = "mcp";
export const RESOURCE_METADATA_PATH = "/.well-known/oauth-protected-resource";
export const MCP_PATH = "/api/mcp";

type Origins = Pick<Access, "origin" | "sharedOrigin">;

/** The address that people and their programs are given. */
export function publicOrigin({ sharedOrigin, origin }: Origins): string {
  return sharedOrigin ?? origin;
}

/** Also the one resource for which OAuth tokens are issued and taken. */
export function mcpUrl(access: Origins): string {
  return publicOrigin(access) + MCP_PATH;
}

/** A program that a person has let in by OAuth. */
export interface Grant {
  id: string;
  /** What the program called itself. */
  client: string;
  createdAt: string;
}

/** What the OAuth server has granted. It reads that server's table, so that a call need not load it. */
export interface Grants {
  /** The id of the person whose access token this is, while it lasts and if it was issued for this address. */
  findPerson(accessToken: string): string | undefined;
  list(person: string): Grant[];
  nameClient(id: string, client: string): void;
  /** Ends it with all its tokens. */
  revoke(id: string): void;
}

export function openGrants(database: Database, access: Origins): Grants {
  return {
    findPerson: (accessToken) =>
      database.get<{ person: string }>(
        `SELECT token.person FROM oauth AS token JOIN oauth AS granted USING (grant_id)
         WHERE token.model = 'AccessToken' AND token.hash = ? AND token.expires_at > ? AND token.payload ->> 'aud' = ?
         AND granted.model = 'Grant' AND granted.expires_at > ?2`,
        ...[digest(accessToken), Date.now(), mcpUrl(access)],
      )?.person,
    list: (person) =>
      database.all<Grant>(
        `SELECT grant_id AS id, client_name AS client, strftime('%FT%TZ', payload ->> 'iat', 'unixepoch') AS createdAt
         FROM oauth WHERE model = 'Grant' AND person = ? AND expires_at > ?
         AND grant_id IN (SELECT grant_id FROM oauth WHERE model != 'Grant' AND expires_at > ?2) ORDER BY rowid`,
        ...[person, Date.now()],
      ),
    nameClient: (id, client) => void database.run("UPDATE oauth SET client_name = ? WHERE grant_id = ?", client, id),
    revoke: (id) => void database.durably(() => database.run("DELETE FROM oauth WHERE grant_id = ?", id)),
  };
}
