import type { EntityType, Schema } from "@/lib/catalog/schema";
import type { Company, StoredRow } from "../company";
import { fitRow } from "./fit";
import type { Draft } from "./records/draft";
import { GENERATORS } from "./records/generators";
import { createWorld } from "./records/world";

const ORDERS = 2418;

export interface DemoOptions {
  /** YYYY-MM-DD: the date of the newest documents. */
  today: string;
  sizes?: { orders?: number };
}

/** The demo company's rows in the shape of `schema`. A form's rows, and a row's subforms, are made on first use. */
export function demoRows(schema: Schema, { today, sizes }: DemoOptions): Pick<Company, "rows" | "children"> {
  const world = createWorld(today, sizes?.orders ?? ORDERS);
  const forms = new Map<string, StoredRow[]>();
  const unopened = new WeakMap<StoredRow, { type: EntityType; subforms: NonNullable<Draft["subforms"]> }>();

  function store(typeName: string | undefined, drafts: Iterable<Draft> = []): StoredRow[] {
    const type = schema.type(typeName ?? "");
    if (!type) return [];
    return Array.from(drafts, ({ values, subforms }) => {
      const row = { values: fitRow(type, values) };
      if (subforms) unopened.set(row, { type, subforms });
      return row;
    });
  }

  function open(row: StoredRow): Record<string, StoredRow[]> {
    row.subforms ??= {};
    const source = unopened.get(row);
    unopened.delete(row);
    const drafts = source?.subforms() ?? {};
    for (const { property, type } of source?.type.links ?? []) row.subforms[property] ??= store(type, drafts[type]);
    return row.subforms;
  }

  return {
    rows(form) {
      const rows = forms.get(form) ?? store(schema.sets.get(form), GENERATORS.get(form)?.(world));
      forms.set(form, rows);
      return rows;
    },
    children(ancestors, property) {
      const parent = ancestors.at(-1);
      if (!parent) return [];
      const subforms = open(parent.row);
      subforms[property] ??= [];
      return subforms[property];
    },
  };
}
