import type { Row } from "@/lib/core/catalog/address";
import type { Column, EntityType } from "@/lib/core/catalog/schema";
import { nth, type Random } from "@/lib/simulator/erp/random";
import { appliesTo, REFERENCES, type Reference } from "../erp/references";

/** Generated rows keep to the first rows of a form, which are in everyday use. */
const REGULARS = 100;

interface Sources {
  regulars: Row[];
  byCode: Map<unknown, Row>;
}

export interface Invented {
  type: EntityType;
  /** The row's position among its siblings. */
  serial: number;
  random: Random;
  /** The generated values, whose codes are replaced. */
  values: Row;
  /** The codes that are settled already, by the parent row. */
  settled: Row;
}

function holdsCode({ name, type, maxLength }: Column): boolean {
  // Many forms call their own code CODE; a currency's is three characters long.
  return type === "text" && (name !== "CODE" || maxLength === 3);
}

/** Gives a generated row the codes of existing customers, parts and so on, with their descriptions. */
export function createLinker(rows: (form: string) => Row[]): (row: Invented) => Row {
  const cache = new Map<Reference, Sources>();

  function findSources(reference: Reference): Sources {
    const cached = cache.get(reference);
    if (cached) return cached;
    const all = rows(reference.form);
    const sources = {
      regulars: all.slice(0, REGULARS),
      byCode: new Map(all.map((row) => [row[reference.code], row])),
    };
    cache.set(reference, sources);
    return sources;
  }

  return ({ type, serial, random, values, settled }) => {
    const linked: Row = {};
    for (const reference of REFERENCES) {
      const column = type.columns.find(({ name }) => name === reference.column);
      if (!column || !holdsCode(column) || !appliesTo(reference, type.name)) continue;
      const { regulars, byCode } = findSources(reference);
      const isKey = type.key.includes(column.name);
      const chosen = isKey
        ? nth(regulars, serial)
        : (byCode.get(linked[column.name] ?? settled[column.name]) ?? random.pick(regulars));
      const code = chosen[reference.code] ?? null;
      if (!(column.name in values) || String(code).length > (column.maxLength ?? Number.POSITIVE_INFINITY)) continue;
      // A form that is keyed by the code alone, as PART is, shows more of the same record.
      const brought =
        isKey && type.key.length === 1 ? { ...chosen, ...reference.brings(chosen) } : reference.brings(chosen);
      for (const [name, value] of Object.entries(brought)) {
        if (value !== null && name in values) linked[name] = value;
      }
      linked[column.name] = code;
    }
    return { ...values, ...linked };
  };
}
