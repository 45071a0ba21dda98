import type { Catalog } from "@/lib/core/catalog/catalog";
import type { Problem } from "@/lib/core/errors/failure";
import { type Localized, localized } from "@/lib/core/text/language";
import type { Keeper } from "./keeper";
import type { Cost } from "./state";

/** One form, or the lines of one, in the copy. */
export interface Holding {
  /** The form, or FORM/SUBFORM. */
  name: string;
  title: Localized;
  rows: number;
  bytes: number;
}

export interface GroupStatus {
  name: string;
  title: Localized;
  /** What answers are given from. Empty until the first reading has ended. */
  holdings: Holding[];
  /** Of a whole reading that is under way. */
  rowsRead?: number;
  asOf?: string;
  readWholeAt?: string;
  /** What the last whole reading took, or the one under way if there was none. */
  calls: number;
  hasSince?: boolean;
  lines?: "flat" | "expand" | "subform";
  problem?: Problem;
}

export interface CopyStatus {
  everyMs: number;
  isStopped: boolean;
  isRefreshing: boolean;
  /** Since it was last erased. */
  cost: Cost;
  /** Of the last refresh since the app started. */
  refreshCalls?: number;
  groups: GroupStatus[];
}

function findTitle(catalog: Catalog, name: string): Localized {
  const [form = "", subform] = name.split("/");
  const found = catalog.names.includes(form) ? catalog.form(form) : undefined;
  const title = (subform ? found?.subforms.find(({ property }) => property === subform) : found)?.title;
  return localized((language) => title?.[language] ?? name);
}

export function describeGroup(catalog: Catalog, { group, state: { snapshot, fill }, problem }: Keeper): GroupStatus {
  const { method, calls = 0 } = snapshot ?? fill ?? {};
  const [lines] = Object.values(method?.lines ?? {});
  return {
    name: group.name,
    title: localized((language) => group.forms.map((form) => findTitle(catalog, form)[language]).join(", ")),
    holdings: Object.entries(snapshot?.tables ?? {}).map(([name, { rows, bytes }]) => ({
      name,
      title: findTitle(catalog, name),
      rows,
      bytes,
    })),
    rowsRead: fill && Object.values(fill.tables).reduce((sum, { rows }) => sum + rows, 0),
    asOf: snapshot?.asOf,
    readWholeAt: snapshot?.startedAt,
    calls,
    hasSince: method?.hasSince,
    lines: lines && (method?.flat ? "flat" : lines.expands ? "expand" : "subform"),
    problem,
  };
}
