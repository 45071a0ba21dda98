import { type FormPath, withoutSuffix } from "@/lib/core/catalog/address";
import { createCatalog } from "@/lib/core/catalog/catalog";
import type { LoadedCatalog } from "@/lib/core/catalog/loader";
import { hasField } from "@/lib/core/catalog/locate";
import { limitRows } from "@/lib/core/policy/limit-rows";
import type { Profile } from "@/lib/core/policy/profile";
import { isNarrowed, limitsRows, type Role } from "@/lib/core/policy/roles";
import { findDocumentKind } from "./estimate";
import { findForm } from "./read-source";
import * as sources from "./sources";

type Source = sources.PreviewSource;

/** Whoever is shown an estimate. `catalog` is the role's. */
export interface EstimateReader {
  profile: Pick<Profile, "forms">;
  catalog: LoadedCatalog;
  role: Role;
}

/** The columns that each part of an estimate tells of. A document's own VAT shows its rate, so that adds none. */
export function sourcesBehind({
  parents,
  form,
}: FormPath): Record<"total" | "prices" | "rates" | "credit" | "stock", Source[]> | undefined {
  const path = [...parents.map((step) => step.form), form].map(withoutSuffix);
  const kind = findDocumentKind(path);
  if (!kind) return undefined;
  const [top = ""] = path;
  const named = (names: string[]): Source["columns"] => Object.fromEntries(names.map((name) => [name, name]));
  const lists = kind.sells ? [sources.SPECIAL_PRICES, sources.CUSTOMER_LISTS, sources.LIST_PRICES] : [];
  return {
    total: [
      { path: [top], columns: named(sources.HEADER_MONEY) },
      { path: [top, kind.lines], columns: named(sources.LINE_MONEY) },
    ],
    prices: [kind.partPrice, ...lists],
    rates: [sources.EXCHANGE_RATES],
    credit: kind.sells ? sources.CREDIT : [],
    stock: [sources.STOCKED_PARTS, ...sources.STOCK],
  };
}

/** Whether the reader sees every one of these columns that the tenant has. */
export function seesColumns({ profile, catalog, role }: EstimateReader, list: Source[]): boolean {
  if (!isNarrowed(role) && !profile.forms) return true;
  const whole = createCatalog(catalog.schema);
  return list.every(({ path, alsoAt = path, columns }) => {
    const present = Object.values(columns).filter((name) => hasField(findForm(whole, path), name));
    return [path, alsoAt].some((at) => present.every((name) => hasField(findForm(catalog, at), name)));
  });
}

/** As `seesColumns`, and whether the rows that were read are the reader's too: in `formsWithin` they are known to be. */
export function seesRows(reader: EstimateReader, list: Source[], formsWithin: string[] = []): boolean {
  const { catalog, role } = reader;
  if (!limitsRows(role)) return seesColumns(reader, list);
  const limited = limitRows(createCatalog(catalog.schema), catalog.schema, role);
  const isOpen = (path: Source["path"]): boolean => !findForm(limited, path)?.rowLimit;
  return (
    seesColumns(reader, list) &&
    list.every(
      ({ path: [top, subform] }) =>
        (isOpen([top]) || formsWithin.includes(top)) && (!subform || isOpen([top, subform])),
    )
  );
}
