import type { Person } from "@/lib/core/auth/person";
import { personsRole } from "@/lib/core/auth/token-role";
import { isFailure } from "@/lib/core/errors/failure";
import { localizeProblemMessage } from "@/lib/core/errors/localize-problem";
import { describeLimit } from "@/lib/core/policy/describe-limit";
import type { Localized } from "@/lib/core/text/language";
import { localize, localizeList, localizeName } from "@/lib/core/text/localize";
import { describeRole, describeTools, type PermissionsNeeds } from "@/lib/features/permissions/permissions";
import type { FormList } from "@/lib/features/permissions/permissions-view";

const MOST_NAMED = 8;

function nameForms({ count, first }: FormList): Localized {
  const titles = first.slice(0, MOST_NAMED).map(({ title }) => title);
  const rest = count - titles.length;
  return localizeList(rest > 0 ? [...titles, localize("people.abilities.more", { count: rest })] : titles);
}

/** What a person's agent can do here, in sentences. Like the Permissions page, it asks the code that enforces. */
export async function describeAbilities(services: PermissionsNeeds, person: Person): Promise<Localized[]> {
  const role = personsRole(services.profile.roles, person);
  if (!role) return [localize("people.abilities.noRole", { role: localizeName(person.role) })];
  try {
    const tools = describeTools(services);
    const { readable, writable, writes, approveAbove, refusal } = await describeRole(services, role, tools);
    if (refusal) return [localizeProblemMessage(refusal)];
    const catalog = await services.catalog.getFor(role);
    const limits = Object.keys(role.rows).flatMap((name) => {
      const { title, rowLimit } = catalog.names.includes(name) ? catalog.form(name) : { title: name, rowLimit: null };
      if (!rowLimit) return [];
      if (rowLimit.refusal) return localize("people.abilities.noRows", { form: title });
      const where = describeLimit(
        rowLimit.where,
        (field) => rowLimit.fields.find((one) => one.name === field)?.label ?? field,
      );
      return localize("people.abilities.onlyRows", { form: title, where });
    });
    const step = writable.count === 0 ? "none" : approveAbove === undefined ? writes : "above";
    const others = tools.filter(({ reach, roles }) => reach === "notes" && roles.includes(role.name));
    return [
      ...(readable.count > 0 ? [localize("people.abilities.reads", { forms: nameForms(readable) })] : []),
      ...limits,
      localize("people.abilities.writes", { step, forms: nameForms(writable), limit: approveAbove ?? 0 }),
      ...others.map(({ ability }) => ability),
    ];
  } catch (error) {
    // Without Priority's list of forms, only the role itself can be told.
    if (!isFailure(error)) throw error;
    return [localize("people.abilities.unlisted", { role: localizeName(role.name), writes: role.writes })];
  }
}
