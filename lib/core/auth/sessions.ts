import { parse, serialize } from "cookie";
import type { Database } from "@/lib/core/store/database";
import { type Access, type Credentials, cookieAttributes, SESSION_SECONDS } from "./access";
import type { People } from "./people";
import type { Person } from "./person";
import { digest, newSecret } from "./secrets";

/** The browsers in which people are signed in. */
export interface Sessions {
  /** Gives the `Set-Cookie` value. */
  start(person: Person, secure: boolean): string;
  find(credentials: Credentials): Person | undefined;
  /** Gives the `Set-Cookie` value that clears it. */
  end(credentials: Credentials): string;
  /** Calls `listener` when this session ends or its person's rights change. Returns the way to stop listening. */
  onChanged(credentials: Credentials, listener: () => void): () => void;
}

export function openSessions(database: Database, people: People, { cookieName }: Pick<Access, "cookieName">): Sessions {
  const name = `${cookieName}-person`;
  const readHash = ({ cookie }: Credentials): string => digest(parse(cookie ?? "")[name] ?? "");
  const watchers = new Set<{ hash: string; person: string; listener(): void }>();
  people.onChanged(({ id }) => {
    for (const { person, listener } of [...watchers]) if (person === id) listener();
  });

  function find(credentials: Credentials): Person | undefined {
    if (!credentials.cookie?.includes(name)) return undefined;
    const session = database.get<{ person: string }>(
      "SELECT person FROM sessions WHERE hash = ? AND expires_at > ?",
      ...[readHash(credentials), new Date().toISOString()],
    );
    return session && people.get(session.person);
  }

  return {
    start({ id }, secure) {
      const secret = newSecret();
      const expiresAt = new Date(Date.now() + SESSION_SECONDS * 1000).toISOString();
      database.run("DELETE FROM sessions WHERE expires_at <= ?", new Date().toISOString());
      database.run("INSERT INTO sessions VALUES (?, ?, ?)", digest(secret), id, expiresAt);
      return serialize(name, secret, cookieAttributes(secure));
    },
    find,
    end(credentials) {
      const ended = readHash(credentials);
      if (find(credentials)) database.durably(() => database.run("DELETE FROM sessions WHERE hash = ?", ended));
      for (const { hash, listener } of [...watchers]) if (hash === ended) listener();
      return serialize(name, "", { path: "/", maxAge: 0 });
    },
    onChanged(credentials, listener) {
      const person = find(credentials);
      if (!person) return () => undefined;
      const watcher = { hash: readHash(credentials), person: person.id, listener };
      watchers.add(watcher);
      return () => watchers.delete(watcher);
    },
  };
}
