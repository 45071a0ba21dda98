import { LRUCache } from "lru-cache";
import type { Role } from "@/lib/core/policy/roles";
import type { ConnectedClient } from "./connection";
import type { Person } from "./person";
import { ANONYMOUS_TOKEN, type Tokens } from "./tokens";

/** Who makes a tool call. All but `client`, which is the program's own word, comes from the token. */
export interface Caller {
  /** What budgets and cursors belong to. */
  tokenId: string;
  holder: string;
  role: Role;
  client: string;
  /** Whose agent it is. Missing for a token that is not a person's. */
  person?: Person;
}

/** MCP over HTTP keeps no connection open, so a client counts as connected while it was heard from lately, and its token is live. */
export interface Clients {
  heard(caller: Caller, calledTool: boolean): void;
  left(caller: Caller): void;
  list(): ConnectedClient[];
}

const QUIET_MS = 30 * 60_000;

export function createClients(tokens: Pick<Tokens, "isLive">, onChange: () => void): Clients {
  const clients = new LRUCache<string, ConnectedClient>({ max: 200, ttl: QUIET_MS });
  const getId = ({ tokenId, client }: Caller): string => `${tokenId}/${client}`;
  return {
    heard(caller, calledTool) {
      const { tokenId, client, holder, role } = caller;
      const calls = (clients.get(getId(caller))?.calls ?? 0) + Number(calledTool);
      clients.set(getId(caller), {
        tokenId,
        client,
        holder,
        role: role.name,
        lastSeen: new Date().toISOString(),
        calls,
      });
      onChange();
    },
    left(caller) {
      clients.delete(getId(caller));
      onChange();
    },
    list: () => [...clients.values()].filter(({ tokenId }) => tokenId === ANONYMOUS_TOKEN || tokens.isLive(tokenId)),
  };
}
