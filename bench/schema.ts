import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parse } from "@sap-ux/edmx-parser";
import { searchableCatalog } from "@/lib/core/catalog/loader";
import { parseSchema } from "@/lib/core/catalog/parse-schema";
import { cacheSchema, readCachedSchema } from "@/lib/core/catalog/schema-cache";
import { sandboxSizeSchema } from "./context";
import { type Measurement, sideBySide, timed } from "./measurement";

// A word of fields' labels, and of no form's title.
const LABEL = "חתימה";

export async function schemaFigures(): Promise<Measurement[]> {
  const xml = await readFile(sandboxSizeSchema(), "utf8");
  const folder = await mkdtemp(join(tmpdir(), "showroom-bench-"));
  const cache = join(folder, "schema.json");
  await cacheSchema(cache, { schema: parseSchema(xml), fetchedAt: "" });

  const works: [string, number, () => unknown][] = [
    ["Sandbox-size schema to the first form described", 0.35, () => searchableCatalog(parseSchema(xml)).form("ORDERS")],
    ["The same, to a search over every label", 1.5, () => searchableCatalog(parseSchema(xml)).search(LABEL)],
    [
      "The same, from the cache",
      0.2,
      () => readCachedSchema(cache).then((cached) => cached && searchableCatalog(cached.schema).search(LABEL)),
    ],
  ];
  const figures: Measurement[] = [];
  for (const [work, atMost, ours] of works) {
    figures.push({
      work,
      unit: "ms",
      atMost,
      beside: "@sap-ux/edmx-parser",
      ...(await sideBySide(
        5,
        timed(ours),
        timed(() => parse(xml)),
      )),
    });
  }
  await rm(folder, { recursive: true });
  return figures;
}
