import { randomUUID } from "node:crypto";
import { Failure } from "@/lib/core/errors/failure";
import type { Database } from "@/lib/core/store/database";
import { localize } from "@/lib/core/text/localize";
import { type NewToken, type TokenInfo, tokenCode } from "./connection";
import type { People } from "./people";
import { type Person, personTokenId } from "./person";
import { digest, newSecret } from "./secrets";

/** Agents' tokens. A token alone says who is calling, and in which role. */
export interface Tokens {
  verify(secret: string): TokenInfo | undefined;
  /** False once a token is revoked or, if it is temporary, has ended. */
  isLive(id: string): boolean;
  list(): TokenInfo[];
  make(holder: string, role: string): NewToken;
  /** For a person whose program cannot sign in by OAuth. It follows their role, and ends when they are disabled. */
  makeFor(person: Person): NewToken;
  /** For the app's own agents. It is never stored or listed, and ends when it is revoked or the app stops. */
  makeTemporary(holder: string, role: string, unguarded?: boolean): NewToken;
  /** Whether the mail lock, the rules and the protected forms are off for this token. */
  isUnguarded(id: string): boolean;
  /** A secret for the `mcp` command. Those of one role are one token, so a relaunch renews no budget. */
  forStdio(role: string): string;
  revoke(id: string): void;
  /** Returns the way to stop listening. */
  onRevoked(listener: (id: string) => void): () => void;
}

/** The id that clients with no token share. */
export const ANONYMOUS_TOKEN = "anonymous";

const SETTING_PREFIX = "SHOWROOM_TOKEN_";
const STDIO_PREFIX = "stdio:";
const LIVE = `
  SELECT tokens.id, coalesce(settings ->> 'name', holder) AS holder, coalesce(settings ->> 'role', role) AS role,
    'made' AS origin, created_at AS createdAt, person
  FROM tokens LEFT JOIN people ON people.id = person WHERE revoked_at IS NULL`;

function unknownRole(what: string, roles: readonly string[]): Failure {
  return new Failure("invalid_input", localize("errors.noSuchRole", { what }), `The roles are ${roles.join(", ")}.`);
}

function configuredTokens(
  settings: Record<string, string | undefined>,
  roles: readonly string[],
): Map<string, TokenInfo> {
  const byHash = new Map<string, TokenInfo>();
  for (const [setting, secret] of Object.entries(settings)) {
    if (!setting.startsWith(SETTING_PREFIX) || !secret) continue;
    const role = roles.find((name) => SETTING_PREFIX + name.toUpperCase().replaceAll("-", "_") === setting);
    if (!role) throw unknownRole(setting, roles);
    const twin = byHash.get(digest(secret));
    if (twin)
      throw new Failure(
        "invalid_input",
        localize("errors.sameToken", { setting, twin: twin.id }),
        "Give each role a token of its own.",
      );
    byHash.set(digest(secret), { id: setting, holder: role, role, origin: "settings" });
  }
  return byHash;
}

function revokeStored(database: Database, id: string): void {
  const { changes } = database.durably(() =>
    database.run("UPDATE tokens SET revoked_at = ? WHERE id = ?", new Date().toISOString(), id),
  );
  if (changes > 0) return;
  throw new Failure(
    "not_found",
    localize("errors.noSuchToken"),
    "A token from the settings is revoked by removing it there.",
  );
}

export function openTokens(
  database: Database,
  roles: readonly string[],
  settings: Record<string, string | undefined>,
  simulated: boolean,
  people: People,
): Tokens {
  const configured = configuredTokens(settings, roles);
  const temporary = new Map<string, TokenInfo & { unguarded?: boolean }>();
  const listeners = new Set<(id: string) => void>();
  people.onChanged((person) => {
    if (person.status === "disabled") for (const listener of listeners) listener(personTokenId(person));
  });

  function store(holder: string, role: string, person: string | null): NewToken {
    if (!roles.includes(role)) throw unknownRole(role, roles);
    const id = randomUUID();
    const createdAt = new Date().toISOString();
    const secret = `${tokenCode(id)}-${newSecret()}`;
    database.durably(() =>
      database.run(
        "INSERT INTO tokens (id, hash, holder, role, created_at, person) VALUES (?, ?, ?, ?, ?, ?)",
        ...[id, digest(secret), holder, role, createdAt, person],
      ),
    );
    return { id, holder, role, createdAt, secret, origin: "made" };
  }

  function findStored(hash: string): TokenInfo | undefined {
    const token = database.get<TokenInfo>(`${LIVE} AND hash = ?`, hash);
    return token?.person ? { ...token, id: personTokenId({ id: token.person }) } : token;
  }

  return {
    verify: (secret) => configured.get(digest(secret)) ?? temporary.get(digest(secret)) ?? findStored(digest(secret)),
    isLive: (id) =>
      id.startsWith(STDIO_PREFIX) ||
      people.ofToken(id) !== undefined ||
      [...configured.values(), ...temporary.values()].some((token) => token.id === id) ||
      database.get(`${LIVE} AND tokens.id = ?`, id) !== undefined,
    list: () => [...configured.values(), ...database.all<TokenInfo>(`${LIVE} ORDER BY created_at`)],
    make: (holder, role) => store(holder, role, null),
    makeFor: ({ id, name, role }) => store(name, role, id),
    isUnguarded: (id) => [...temporary.values()].some((token) => token.id === id && token.unguarded),
    makeTemporary(holder, role, unguarded) {
      if (unguarded && !simulated) {
        const hint = "Start with --simulator.";
        throw new Failure("not_allowed", localize("errors.guardsOffOnlySimulated"), hint);
      }
      if (!roles.includes(role)) throw unknownRole(role, roles);
      const secret = newSecret();
      const token: TokenInfo = { id: randomUUID(), holder, role, origin: "temporary" };
      temporary.set(digest(secret), { ...token, unguarded });
      return { ...token, secret };
    },
    forStdio(role) {
      if (!roles.includes(role)) throw unknownRole(role, roles);
      const secret = newSecret();
      temporary.set(digest(secret), { id: STDIO_PREFIX + role, holder: "local", role, origin: "temporary" });
      return secret;
    },
    revoke(id) {
      const [hash] = [...temporary].find(([, token]) => token.id === id) ?? [];
      if (hash) temporary.delete(hash);
      else revokeStored(database, id);
      for (const listener of listeners) listener(id);
    },
    onRevoked(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}
