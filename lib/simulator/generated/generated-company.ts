import { keyId, keyOf, type Row } from "@/lib/catalog/address";
import { parseSchema } from "@/lib/catalog/parse-schema";
import type { EntityType } from "@/lib/catalog/schema";
import type { Company, StoredRow } from "../company";
import { type Chance, chanceOf } from "./chance";
import { generateValue, serialValue } from "./values";

/** A company for any `$metadata`. A form's rows are made when it is first read. */
export function createGeneratedCompany(metadataText: string, { today }: { today: string }): Company {
  const schema = parseSchema(metadataText);
  const body = metadataText.trim();
  const contentType = body.startsWith("{") ? "application/json" : "application/xml";
  const forms = new Map<string, StoredRow[]>();
  const origins = new WeakMap<StoredRow, { type: EntityType; seed: string }>();

  function generate(typeName: string | undefined, seed: string, fewest: number, most: number): StoredRow[] {
    const type = schema.type(typeName ?? "");
    if (!type) return [];
    const chance = chanceOf(seed);
    return generateRows(type, chance.between(fewest, most), chance, today).map((values, position) => {
      const row = { values };
      origins.set(row, { type, seed: `${seed}/${position}` });
      return row;
    });
  }

  return {
    title: "Generated company",
    schema,
    metadata: () => ({ contentType, body }),
    closedForms: new Set(),
    rows(form) {
      const rows = forms.get(form) ?? generate(schema.sets.get(form), form, 20, 60);
      forms.set(form, rows);
      return rows;
    },
    children(ancestors, property) {
      const parent = ancestors.at(-1)?.row;
      if (!parent) return [];
      const origin = origins.get(parent);
      const link = origin?.type.links.find((candidate) => candidate.property === property);
      parent.subforms ??= {};
      parent.subforms[property] ??= generate(link?.type, `${origin?.seed}/${property}`, 1, link?.single ? 1 : 5);
      return parent.subforms[property];
    },
  };
}

/** Fewer than `count` rows where the key has no room for so many. */
function generateRows(type: EntityType, count: number, chance: Chance, today: string): Row[] {
  const rows = new Map<string, Row>();
  for (let serial = 1; serial <= count; serial++) {
    const row: Row = {};
    for (const column of type.columns) {
      const part = type.key.indexOf(column.name);
      // Leading key parts repeat from row to row, as they do in real data.
      const run = part >= 0 && part < type.key.length - 1 ? 3 : 1;
      row[column.name] =
        part >= 0 || column.autoUnique
          ? serialValue(column, Math.ceil(serial / run), today)
          : generateValue(column, chance, today);
    }
    rows.set(type.key.length > 0 ? keyId(keyOf(type, row)) : String(serial), row);
  }
  return [...rows.values()];
}
