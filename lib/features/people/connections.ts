import type { Person } from "@/lib/core/auth/person";
import { Failure } from "@/lib/core/errors/failure";
import type { Services } from "@/lib/core/services";
import { localize } from "@/lib/core/text/localize";

type Needs = Pick<Services, "grants" | "tokens">;

/** A way in for a person's agent: a program that they let in by OAuth, or a token of their own. */
export interface Connection {
  id: string;
  /** Missing for a token. */
  client?: string;
  createdAt?: string;
}

export function listConnections({ grants, tokens }: Needs, person: Person): Connection[] {
  const own = tokens.list().filter((token) => token.person === person.id);
  return [...grants.list(person.id), ...own.map(({ id, createdAt }) => ({ id, createdAt }))];
}

export function endConnection(needs: Needs, person: Person, id: string): void {
  const connection = listConnections(needs, person).find((listed) => listed.id === id);
  if (!connection) throw new Failure("not_found", localize("people.errors.noSuchConnection"), "Reload the page.");
  (connection.client === undefined ? needs.tokens : needs.grants).revoke(id);
}
