import { randomUUID } from "node:crypto";
import { Failure } from "@/lib/core/errors/failure";
import { parseInput } from "@/lib/core/input/parse-input";
import type { Database, Parameter } from "@/lib/core/store/database";
import { isolated } from "@/lib/core/text/isolated";
import { localize } from "@/lib/core/text/localize";
import { hashPassword, matchesPassword } from "./passwords";
import {
  cleanText,
  type Invitation,
  type Person,
  type PersonSettings,
  parsePersonTokenId,
  personSchema,
} from "./person";
import { digest, newSecret } from "./secrets";

/** The client's staff. Nobody is deleted, since the journal names them. */
export interface People {
  list(): Person[];
  /** Nothing for one who is disabled. */
  get(id: string): Person | undefined;
  /** Also one who is disabled. Fails as `not_found`. */
  getAny(id: string): Person;
  /** The person whose agent calls with this token id, unless they are disabled. */
  ofToken(tokenId: string): Person | undefined;
  add(settings: PersonSettings): Person;
  change(id: string, settings: PersonSettings): Person;
  /** Disabling ends every session, invitation and token for good. Enabling gives back only the password. */
  setDisabled(id: string, disabled: boolean): Person;
  /** Replaces any earlier invitation. It also serves one who has forgotten their password. */
  invite(id: string): Invitation;
  findInvited(key: string): Person | undefined;
  /** Uses the invitation up, and ends all that an earlier password had opened. */
  accept(key: string, password: string): Promise<Person | undefined>;
  checkPassword(name: string, password: string): Promise<Person | undefined>;
  /** Hears when a person's rights or password change, or they are disabled. Returns the way to stop listening. */
  onChanged(listener: (person: Person) => void): () => void;
}

const INVITATION_MS = 7 * 24 * 3_600_000;

interface Stored {
  id: string;
  settings: string;
  password: string | null;
  disabled: number;
}

/** A name as it is compared: keyboards differ in case, vowel points, apostrophes and hyphens. */
export function toLogin(name: string): string {
  return cleanText(name)
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}'"`׳״‘’“”]/gu, "")
    .replace(/[\p{Pd} ]+/gu, " ");
}

function parsePerson({ id, settings, password, disabled }: Stored): Person {
  return { id, ...JSON.parse(settings), status: disabled ? "disabled" : password ? "active" : "invited" };
}

export function openPeople(database: Database, roles: readonly string[]): People {
  const listeners = new Set<(person: Person) => void>();
  const select = (where: string, ...parameters: Parameter[]): Stored[] =>
    database.all(`SELECT id, settings, password, disabled FROM people WHERE ${where} ORDER BY login`, ...parameters);
  const find = (where: string, ...parameters: Parameter[]): Person | undefined =>
    select(where, ...parameters).map(parsePerson)[0];
  const get = (id: string): Person | undefined => find("id = ? AND NOT disabled", id);
  const findInvited = (key: string): Person | undefined =>
    find("invitation = ? AND invitation_expires_at > ?", digest(key), new Date().toISOString());

  function getAny(id: string): Person {
    const person = find("id = ?", id);
    if (!person) throw new Failure("not_found", localize("people.errors.noSuchPerson"), "Reload the page.");
    return person;
  }

  function announce(id: string): Person {
    const person = getAny(id);
    for (const listener of [...listeners]) listener(person);
    return person;
  }

  function save(id: string, given: PersonSettings): void {
    const settings = parseInput(personSchema, given);
    const { name, role } = settings;
    if (!roles.includes(role)) {
      const hint = `The roles are ${roles.join(", ")}.`;
      throw new Failure("invalid_input", localize("errors.noSuchRole", { what: role }), hint);
    }
    const namesake = find("login = ? AND id != ?", toLogin(name), id);
    if (namesake) {
      const hint = "Add a surname or an initial.";
      throw new Failure("conflict", localize("people.errors.nameTaken", { name: isolated(namesake.name) }), hint);
    }
    database.durably(() =>
      database.run(
        `INSERT INTO people (id, login, settings) VALUES (?, ?, ?)
         ON CONFLICT (id) DO UPDATE SET login = excluded.login, settings = excluded.settings`,
        ...[id, toLogin(name), JSON.stringify(settings)],
      ),
    );
  }

  function endAccess(id: string): void {
    database.run("UPDATE people SET invitation = NULL WHERE id = ?", id);
    database.run("DELETE FROM sessions WHERE person = ?", id);
    database.run("DELETE FROM oauth WHERE person = ?", id);
    const now = new Date().toISOString();
    database.run("UPDATE tokens SET revoked_at = ? WHERE person = ? AND revoked_at IS NULL", now, id);
  }

  return {
    list: () => select("true").map(parsePerson),
    get,
    getAny,
    ofToken(tokenId) {
      const id = parsePersonTokenId(tokenId);
      return id === undefined ? undefined : get(id);
    },
    add(settings) {
      const id = randomUUID();
      save(id, settings);
      return getAny(id);
    },
    change(id, settings) {
      save(getAny(id).id, settings);
      return announce(id);
    },
    setDisabled(id, disabled) {
      database.durably(() => {
        database.run("UPDATE people SET disabled = ? WHERE id = ?", Number(disabled), id);
        if (disabled) endAccess(id);
      });
      return announce(id);
    },
    invite(id) {
      if (getAny(id).status === "disabled")
        throw new Failure("conflict", localize("people.errors.disabled"), "Enable the person first.");
      const invitation = { key: newSecret(), expiresAt: new Date(Date.now() + INVITATION_MS).toISOString() };
      database.durably(() =>
        database.run(
          "UPDATE people SET invitation = ?, invitation_expires_at = ? WHERE id = ?",
          ...[digest(invitation.key), invitation.expiresAt, id],
        ),
      );
      return invitation;
    },
    findInvited,
    async accept(key, password) {
      const hash = await hashPassword(password);
      // Only now, so that of two who send one link at once the second finds it used.
      const person = findInvited(key);
      if (!person) return undefined;
      database.durably(() => {
        database.run("UPDATE people SET password = ? WHERE id = ?", hash, person.id);
        endAccess(person.id);
      });
      return announce(person.id);
    },
    async checkPassword(name, password) {
      const [stored] = select("login = ?", toLogin(name));
      if (!(await matchesPassword(password, stored?.password))) return undefined;
      // The password may have been replaced, or the person disabled, while it was being checked.
      return stored && find("id = ? AND password = ? AND NOT disabled", stored.id, stored.password);
    },
    onChanged(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}
