import { oversees, type Person } from "@/lib/core/auth/person";
import { problemFor } from "@/lib/core/policy/erp-words";
import { isNarrowed, type Role } from "@/lib/core/policy/roles";
import type { Call, CallDetail, Touch } from "./call";
import type { LogEvent } from "./revisions";

type Roles = ReadonlyMap<string, Role>;

/**
 * Whether a viewer is shown everyone's calls and notes. These can quote any row, so a person must oversee others and
 * have a role from which nothing is hidden. One who has not signed in by name is the operator or their guest.
 */
export function seesEveryone(roles: Roles, person: Person | undefined): boolean {
  if (!person) return true;
  const role = roles.get(person.role);
  return oversees(person) && role !== undefined && !isNarrowed(role);
}

/** A written row is logged as Priority gave it back, with every field. */
function withNamedFieldsOnly({ rows, ...touch }: Touch): Touch {
  if (touch.mark === "read") return { ...touch, rows };
  const named = ([field]: [string, unknown]): boolean => touch.fields.includes(field);
  const cut = rows.map((row) => ({ ...row, values: Object.fromEntries(Object.entries(row.values).filter(named)) }));
  return { ...touch, rows: cut };
}

/** A call as a person may see it: their own agent's, made in their present role, with no more than that agent was told. */
export function callShownTo<Shown extends Call | CallDetail>(
  roles: Roles,
  person: Person | undefined,
  call: Shown,
): Shown | undefined {
  if (!person || seesEveryone(roles, person)) return call;
  const role = roles.get(person.role);
  if (!role || call.person !== person.id || call.role !== role.name) return undefined;
  if (!isNarrowed(role)) return call;
  const { problem } = call;
  const shown = {
    ...call,
    problem: problem?.said ? problemFor(role, problem) : problem && { ...problem, reason: undefined },
  };
  if (!("exchanges" in call)) return shown;
  // A write's checks read rows and fields that its role does not.
  return { ...shown, exchanges: [], waited: undefined, touches: call.touches.map(withNamedFieldsOnly) };
}

export function eventShownTo(roles: Roles, person: Person | undefined, logged: LogEvent): LogEvent | undefined {
  if (logged.event !== "call") return logged.event === "run" || seesEveryone(roles, person) ? logged : undefined;
  const data = callShownTo(roles, person, logged.data);
  return data && { event: "call", data };
}
