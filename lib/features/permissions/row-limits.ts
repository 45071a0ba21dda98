import { columnLabel } from "@/lib/core/catalog/dictionary";
import type { Form } from "@/lib/core/catalog/form";
import type { LoadedCatalog } from "@/lib/core/catalog/loader";
import { localizeProblemMessage } from "@/lib/core/errors/localize-problem";
import { describeLimit } from "@/lib/core/policy/describe-limit";
import { neededValues, type Role } from "@/lib/core/policy/roles";
import { findStillOpen } from "@/lib/core/policy/still-open";
import { isolated } from "@/lib/core/text/isolated";
import { localized } from "@/lib/core/text/language";
import type { RowPermission } from "./permissions-view";

/** Each of a role's `rows`, with where the same data is still open to it. `catalog` is the role's, held by nobody. */
export function describeRowLimits(catalog: LoadedCatalog, role: Role): RowPermission[] {
  return Object.entries(role.rows).map(([name, where]) => {
    const form = catalog.names.includes(name) ? catalog.form(name) : undefined;
    const label = (field: string): Form["title"] | string =>
      form?.fields.find((one) => one.name === field)?.label ?? columnLabel(name, field) ?? isolated(field);
    // A limit that refers to a person refuses a caller who is nobody, and that is no fault.
    const refusal = neededValues({ ...role, rows: { [name]: where } }).length === 0 && form?.rowLimit?.refusal;
    return {
      name,
      title: catalog.title(name),
      which: refusal ? localizeProblemMessage(refusal) : describeLimit(where, label),
      stillOpen: (form ? findStillOpen(catalog, form) : []).map((path) => ({
        name: path.map((step) => step.name).join(" / "),
        title: localized((language) => path.map(({ title }) => title[language]).join(" / ")),
      })),
    };
  });
}
