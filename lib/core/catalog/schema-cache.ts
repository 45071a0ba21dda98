import { readFile, rename, writeFile } from "node:fs/promises";
import { setImmediate as breathe } from "node:timers/promises";
import type { EntityType, Schema } from "./schema";

const FORMAT = 1;

interface Saved {
  format: number;
  fetchedAt: string;
  sets: [string, string][];
  types: EntityType[];
}

export interface DatedSchema {
  schema: Schema;
  fetchedAt: string;
}

/** A cache that is missing, damaged or in another format is simply not there. */
export async function readCachedSchema(file: string): Promise<DatedSchema | undefined> {
  try {
    const { format, fetchedAt, sets, types }: Saved = JSON.parse(await readFile(file, "utf8"));
    if (format !== FORMAT) return undefined;
    const byName = new Map(types.map((type) => [type.name, type]));
    return { schema: { sets: new Map(sets), type: (name) => byName.get(name) }, fetchedAt };
  } catch {
    return undefined;
  }
}

/** Saves the types already parsed, since JSON reads many times faster than the XML. */
export async function cacheSchema(file: string, { schema, fetchedAt }: DatedSchema): Promise<void> {
  const types: EntityType[] = [];
  const reachable = new Set(schema.sets.values());
  for (const name of reachable) {
    const type = schema.type(name);
    if (!type) continue;
    for (const link of type.links) reachable.add(link.type);
    // Parsing them all takes a second, and requests must be served meanwhile.
    if (types.push(type) % 25 === 0) await breathe();
  }
  const saved: Saved = { format: FORMAT, fetchedAt, sets: [...schema.sets], types };
  await writeFile(`${file}.new`, JSON.stringify(saved));
  await rename(`${file}.new`, file);
}
