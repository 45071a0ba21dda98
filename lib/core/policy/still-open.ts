import type { Form } from "@/lib/core/catalog/form";
import type { LoadedCatalog } from "@/lib/core/catalog/loader";
import { hasField } from "@/lib/core/catalog/locate";

const PARTIES = ["CUSTNAME", "SUPNAME"];

/** A customer's or a vendor's account has the same number, in a column of another name. */
const ACCOUNTS: Record<string, string> = { CUSTOMERS: "ACCOUNTS_RECEIVABLE", SUPPLIERS: "ACCOUNTS_PAYABLE" };

/**
 * The forms with no limit whose rows name a row of `limited`, as an invoice names its customer. Each is the path to it,
 * a subform's with its parent. `catalog` is the role's.
 */
export function findStillOpen(catalog: LoadedCatalog, limited: Form): Form[][] {
  const [key = ""] = limited.key;
  if (!catalog.names.includes(limited.name)) return [];
  // A purchase order's number is ORDNAME too.
  const otherParties = PARTIES.some((name) => hasField(limited, name))
    ? PARTIES.filter((name) => name !== key && !hasField(limited, name))
    : [];
  const isAnothers = (form: Form): boolean =>
    !PARTIES.includes(key) &&
    otherParties.some((name) => hasField(form, name)) &&
    !PARTIES.some((name) => hasField(form, name) && hasField(limited, name));
  const namesIt = (form: Form): boolean => !form.rowLimit && hasField(form, key) && !isAnothers(form);

  return catalog.names.flatMap((name): Form[][] => {
    const form = catalog.form(name);
    if (form.rowLimit || isAnothers(form)) return [];
    if (namesIt(form) || ACCOUNTS[limited.name] === name) return [[form]];
    const links = catalog.schema.type(form.type)?.links ?? [];
    // The schema is asked first, since labelling every subform of a tenant takes seconds.
    const mayName = (property: string): boolean =>
      links.some(
        (link) => link.property === property && catalog.schema.type(link.type)?.columns.some((one) => one.name === key),
      );
    return form.subforms
      .filter(({ defined, property }) => defined && mayName(property))
      .map((subform) => catalog.subform(form, subform.name))
      .filter(namesIt)
      .map((subform) => [form, subform]);
  });
}
