import type { Localized } from "@/lib/core/text/language";
import { columnLabel, formTitle, labelByName } from "./dictionary";
import type { Field, Label } from "./form";
import type { Column } from "./schema";

/** A profile's own wording, by FORM or FORM.FIELD. */
export type OwnLabels = ReadonlyMap<string, Localized>;

/** The tenant's own label in each language, then our dictionary's, then whatever the tenant has, then the name. */
function resolveLabel(name: string, tenants: string | undefined, ours: Localized | undefined): Label {
  const isHebrew = /\p{Script=Hebrew}/u.test(tenants ?? "");
  const lastResort = tenants ?? name;
  return {
    he: (isHebrew ? tenants : undefined) ?? ours?.he ?? lastResort,
    en: (isHebrew ? undefined : tenants) ?? ours?.en ?? lastResort,
    own: tenants,
  };
}

export function resolveTitle(form: string, tenants: string | undefined, labels?: OwnLabels): Label {
  return labels?.get(form) ?? resolveLabel(form, tenants, formTitle(form));
}

/** What a column's neighbours tell of it. On a stock form CUSTNAME is a status, and has no customer's name beside it. */
function labelByContext(form: string, columns: readonly Column[], at: number): Localized | undefined {
  const [before, name, after] = [at - 1, at, at + 1].map((index) => columns[index]?.name);
  if (name === "CUSTNAME" && form !== "STATUS" && (after === "CUSTDES" || after === "CDES"))
    return columnLabel("CUSTOMERS", name);
  if (name === "CDES" && before === "CUSTNAME") return columnLabel("CUSTOMERS", "CUSTDES");
  if (name === "CDES" && before === "SUPNAME") return columnLabel("SUPPLIERS", "SUPDES");
  const isCurrency = name === "CODE" && columns[at]?.maxLength === 3 && columns.some((one) => /PRICE$/.test(one.name));
  return isCurrency ? columnLabel("ORDERS", name) : undefined;
}

export function withLabels(form: string, columns: readonly Column[], labels?: OwnLabels): Field[] {
  return columns.map((column, at) => {
    const { name, label } = column;
    // A tenant's own label, in either language, says more than a guess in the other.
    const guess = label ? undefined : (labelByContext(form, columns, at) ?? labelByName(name));
    return {
      ...column,
      label: labels?.get(`${form}.${name}`) ?? resolveLabel(name, label, columnLabel(form, name) ?? guess),
    };
  });
}

/** For an error's message: its English is read by agents, which go by names, and its Hebrew by people. */
export function nameOrLabel(named: { name: string } & ({ label: Localized } | { title: Localized })): Localized {
  return { he: ("label" in named ? named.label : named.title).he, en: named.name };
}
