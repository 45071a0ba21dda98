import type { Catalog } from "@/lib/core/catalog/catalog";
import { isFailure } from "@/lib/core/errors/failure";
import { WithheldFailure } from "@/lib/core/records/withheld";
import type { ReadableData } from "./dataset";
import { findSubform, type Table, type TablePlan } from "./table";

/** What one query can read, which shrinks as Priority refuses things. */
export interface QueryReach extends ReadableData {
  /** Whether a table's failure showed something new to be out of reach, so that planning again is of use. */
  learn(plan: TablePlan, error: unknown): boolean;
}

export function createQueryReach(catalog: Catalog): QueryReach {
  const closed: Table[] = [];
  const withheld = new Set<string>();
  return {
    catalog,
    withheld,
    isClosed: (table) => closed.some((other) => other.form === table.form && findSubform(other) === findSubform(table)),
    learn({ table, selection }, error) {
      const known = closed.length + withheld.size;
      if (isFailure(error, "form_closed")) closed.push(table);
      if (error instanceof WithheldFailure) {
        const path =
          error.form.name === selection.lines?.subform.name ? [table.form, findSubform(table)] : [table.form];
        for (const column of error.columns) withheld.add([...path, column].join("."));
      }
      return closed.length + withheld.size > known;
    },
  };
}
