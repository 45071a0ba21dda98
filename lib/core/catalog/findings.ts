import type { Database } from "@/lib/core/store/database";
import { keyValueStore, type StoredValue } from "@/lib/core/store/key-value-store";

/** What reading would like to rely on, and only a tenant can tell. */
export type Assumption =
  /** `$batch` answers reads. */
  | "batch"
  /** `$since` gives the orders that changed after a time, and no others. */
  | "since"
  /** `$expand` beside a `$filter` and a `$select` gives whole lines. */
  | "expand"
  /** Documents can be sorted by their internal number, such as `ORD`. */
  | "internalOrder"
  /** `eq ''` finds the rows whose flag is not set. */
  | "blankFlags"
  /** A range on a description finds text that begins with Latin letters or digits. */
  | "latinRanges"
  /** Documents can be read with no filter in a few seconds. */
  | "unfilteredReads";

/** What `doctor` last found on this client's tenant. It holds no row. */
export interface TenantFindings {
  checkedAt: string;
  /** True where it was proved, false where it was disproved, and missing where the tenant did not show. */
  holds: Partial<Record<Assumption, boolean>>;
  /** Likewise for each flat form, such as `ORDISINGLE`: whether it lists the same lines as its documents do. */
  flatForms: Record<string, boolean>;
  /** By form, the columns that the schema has and rows come without. */
  withheld: Record<string, string[]>;
  version?: string;
  rowCap?: number;
}

/** Empty until `doctor` has run to its end. What is not proved is read in the safe way. */
export function openFindings(database: Database): StoredValue<TenantFindings> {
  const stored = keyValueStore<TenantFindings>(database, "tenant-findings");
  let findings = stored.get();
  return {
    get: () => findings,
    set(value) {
      stored.set(value);
      findings = value;
    },
  };
}
