import { keyId, pickKey, type Row } from "@/lib/core/catalog/address";
import { columnLabel } from "@/lib/core/catalog/dictionary";
import type { Column, EntityType, Link, Schema } from "@/lib/core/catalog/schema";
import { demoSchema } from "../demo/demo-schema";
import { fitRow } from "../demo/fit";
import { type Draft, plain, type Subforms } from "../demo/records/draft";
import { GENERATORS } from "../demo/records/generators";
import type { World } from "../demo/records/world";
import { seeded } from "../random";
import { createLinker } from "./links";
import { generateValue, serialValue } from "./values";

/** Before version 20, a text was kept as numbered lines of limited length. */
function splitText({ columns }: EntityType, drafts: Draft[]): Draft[] {
  const width = columns.find(({ name }) => name === "TEXT")?.maxLength;
  if (!width || !columns.some(({ name }) => name === "TEXTLINE")) return drafts;
  const lines = String(drafts[0]?.values.TEXT ?? "").match(new RegExp(`.{1,${width}}`, "gs")) ?? [];
  return plain(lines.map((TEXT) => ({ TEXT })));
}

/** The rows of each form of a client's schema. */
export function draftsFor(schema: Schema, world: World): (form: string) => Iterable<Draft> {
  const demo = demoSchema("en");
  const today = world.day(0);
  const link = createLinker(world);

  /** A standard column that the demo company leaves blank stays blank: a made-up value could contradict the rest. */
  function columnsToInvent(type: EntityType, isKnown: boolean): Column[] {
    return type.columns.filter(({ name }) => !isKnown || type.key.includes(name) || !columnLabel(type.name, name));
  }

  function invent(type: EntityType, columns: Column[], seed: string, serial: number, settled: Row): Row {
    const random = seeded(seed, serial);
    const values: Row = {};
    for (const column of columns) {
      const part = type.key.indexOf(column.name);
      // Leading key parts repeat from row to row, as they do in real data.
      const run = part >= 0 && part < type.key.length - 1 ? 3 : 1;
      values[column.name] =
        part >= 0 || column.autoUnique
          ? serialValue(column, Math.floor(serial / run) + 1, today)
          : generateValue(column, random, today);
    }
    return link({ type, serial, random, values, settled });
  }

  function subforms(type: EntityType, seed: string, parent: Row, known: Subforms | undefined): Subforms {
    const demoLinks = (known && demo.type(type.name)?.links) ?? [];
    function rowsOf({ property, type: child, single }: Link, name: string): Iterable<Draft> {
      const path = `${seed}/${property}`;
      const isKnown = demoLinks.some((candidate) => candidate.property === property);
      const count = single ? 1 : seeded(path, -1).int(1, 5);
      return rows(schema.type(child), path, isKnown ? (known?.[name] ?? []) : count, parent);
    }
    const names = type.links.map((each) => [each, each.property.replace(/_SUBFORM$/, "")] as const);
    return Object.fromEntries(names.map(([each, name]) => [name, rowsOf(each, name)]));
  }

  /** The demo company's rows completed, or so many generated ones: fewer where the key has no room for them. */
  function* rows(
    type: EntityType | undefined,
    seed: string,
    source: Iterable<Draft> | number,
    parent: Row,
  ): Iterable<Draft> {
    if (!type) return;
    const isKnown = typeof source !== "number";
    const drafts = isKnown ? splitText(type, [...source]) : plain(Array(source).fill({}));
    const columns = columnsToInvent(type, isKnown);
    const keys = new Set<string>();
    for (const [serial, draft] of drafts.entries()) {
      const invented = invent(type, columns, seed, serial, isKnown ? draft.values : parent);
      const values = fitRow(type, { ...invented, ...draft.values });
      const key = type.key.length > 0 ? keyId(pickKey(type, values)) : String(serial);
      if (keys.has(key)) continue;
      keys.add(key);
      // Taken out, so that the row does not keep its whole draft in memory.
      const drafted = draft.subforms;
      const known = (): Subforms | undefined => (isKnown ? (drafted?.() ?? {}) : undefined);
      yield { values, subforms: () => subforms(type, `${seed}/${serial}`, values, known()) };
    }
  }

  return (form) => {
    const source = GENERATORS.get(form)?.(world) ?? seeded(form, -1).int(20, 60);
    return rows(schema.type(schema.sets.get(form) ?? ""), form, source, {});
  };
}
