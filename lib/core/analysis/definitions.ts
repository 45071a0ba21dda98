import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import * as z from "zod";
import { shippedPath } from "@/lib/core/env/installation";
import { readYamlFile } from "@/lib/core/input/yaml-file";
import { localized } from "@/lib/core/text/language";
import { COLUMN_TYPES, chartSchema, conditionSchema, words } from "./result";

// The formats of datasets and reports. docs/analysis.md explains each key.

export const sqlName = z.string().regex(/^[A-Za-z]\w{0,62}$/, "must be a name of letters, digits and _, such as lines");
const definitionName = z.string().regex(/^[a-z][a-z0-9_]*$/, "must be a name in small letters, such as open_quotes");

/** A client that works in one language need not write the other. */
const text = z.union([words, z.string().transform((one) => localized(() => one))]);
const names = z.array(z.string());
const conditions = z.array(conditionSchema);
const table = z.strictObject({
  form: z.string(),
  fields: names.min(1),
  where: conditions.optional(),
  any_of: conditions.optional(),
});

const column = z.strictObject({
  label: text,
  type: z.enum(COLUMN_TYPES).default("text"),
  note: z.string().optional().describe("What an agent should know of it"),
});

const datasetTable = table.extend({
  for_columns: z.record(z.string(), names).optional().describe("Fields that only some columns need"),
  on_demand: z.boolean().optional().describe("Read only when one of for_columns is used"),
  optional: z.boolean().optional().describe("Without it the answer is given, and is not exact"),
  narrowed_by: z
    .record(z.string(), z.union([z.string(), conditions]))
    .optional()
    .describe("A column's field, or the conditions under which a yes/no column is true"),
  linked_by: z.record(z.string(), z.string()).optional().describe("The same, but only for the way back to the rows"),
});

const caveat = z.strictObject({
  columns: names.describe("It applies when one of these is used"),
  when: z.string().default("true").describe("A SQL condition"),
  text,
});

const proof = z.strictObject({
  flat: z.string().describe("The flat form"),
  documents: z.record(z.string(), z.string()).describe("Each form whose lines it should list, with their subform"),
  where: conditions.optional(),
  number: z.string(),
  day: z.string(),
  same: names.min(1),
});

const source = z.strictObject({
  tables: z.record(sqlName, datasetTable),
  sql: z.string(),
  proof: proof.optional(),
  caveats: z.array(caveat).optional(),
});

const described = {
  title: text,
  counts: text.describe("What it counts, as each result says"),
  keywords: text.optional().describe("Further words by which find_forms leads to it"),
};

export const datasetSchema = z.strictObject({
  ...described,
  columns: z.record(
    sqlName,
    column.extend({
      follows: z.string().optional().describe("The column that decides it, by which a link finds its rows"),
      always_linked: z.boolean().optional().describe("The SQL leaves rows out by it, so a group's link names it"),
    }),
  ),
  key: names.min(1).optional().describe("The columns that tell its rows apart, by which a link finds one"),
  sources: z.array(source).min(1).optional().describe("Ways to make the table `source`. The first that works is used"),
  tables: z.record(sqlName, datasetTable).optional(),
  sql: z.string(),
});

const param = z.strictObject({
  label: text,
  type: z.enum(["text", "number", "date"]).default("text"),
  choices: z.record(z.string(), text).optional(),
  lookup: z.strictObject({ form: z.string(), code: z.string(), name: z.string() }).optional(),
  default: z.union([z.string(), z.number()]).optional(),
  required: z.boolean().optional(),
});

export const reportSchema = z.strictObject({
  ...described,
  params: z.record(sqlName, param).optional(),
  tables: z.record(sqlName, table),
  sql: z.string(),
  columns: z.record(
    sqlName,
    column.extend({
      total: z.boolean().optional(),
      where: conditions.optional().describe("Narrows a row's links to the rows that made this column"),
    }),
  ),
  chart: chartSchema.optional(),
  links: z
    .array(z.strictObject({ table: z.string(), where: conditions }))
    .optional()
    .describe("The way from a row of the report back to the rows that made it"),
});

export type Dataset = z.output<typeof datasetSchema>;
export type DatasetTable = z.output<typeof datasetTable>;
export type DatasetSource = z.output<typeof source>;
export type Proof = z.output<typeof proof>;
export type Report = z.output<typeof reportSchema>;
export type Param = z.output<typeof param>;

export interface Definitions {
  datasets: ReadonlyMap<string, Dataset>;
  reports: ReadonlyMap<string, Report>;
}

function readFolder<Schema extends z.ZodType>(folder: string, schema: Schema): Map<string, z.output<Schema>> {
  const files = readdirSync(shippedPath(folder)).filter((file) => file.endsWith(".yaml"));
  return new Map(files.map((file) => [basename(file, ".yaml"), readYamlFile(join(shippedPath(folder), file), schema)]));
}

let shipped: Definitions | undefined;

function readShipped(): Definitions {
  shipped ??= { datasets: readFolder("datasets", datasetSchema), reports: readFolder("reports", reportSchema) };
  return shipped;
}

/** A definition under a shipped name replaces only the keys that it gives, and `false` takes the shipped one away. */
function changes<Shape extends z.ZodRawShape>(schema: z.ZodObject<Shape>, kind: keyof Definitions) {
  const required = Object.keys(schema.shape).filter(
    (key) => !z.safeParse(schema.shape[key] ?? z.never(), undefined).success,
  );
  return z
    .record(
      definitionName,
      z.preprocess((given) => (given === false ? null : given), schema.partial().nullable()),
    )
    .default({})
    .superRefine((all, context) => {
      for (const [name, given] of Object.entries(all)) {
        if (readShipped()[kind].has(name)) continue;
        const lacking = required.find((key) => !given || !(key in given));
        const message = given ? `needs ${lacking}` : `is not one of ${[...readShipped()[kind].keys()].join(", ")}`;
        if (lacking) context.addIssue({ code: "custom", path: [name], message });
      }
    });
}

/** The keys of a profile. */
export const definitionsShape = {
  datasets: changes(datasetSchema, "datasets").describe("Its own datasets, and changes to the shipped ones"),
  reports: changes(reportSchema, "reports").describe("Its own reports, and changes to the shipped ones"),
};

export interface DefinitionChanges {
  datasets: Record<string, Partial<Dataset> | null>;
  reports: Record<string, Partial<Report> | null>;
}

function merge<T>(ours: ReadonlyMap<string, T>, theirs: Record<string, Partial<T> | null>): Map<string, T> {
  const all = new Map(ours);
  for (const [name, given] of Object.entries(theirs)) {
    if (given) all.set(name, { ...ours.get(name), ...given } as T);
    else all.delete(name);
  }
  return all;
}

export function loadDefinitions({ datasets, reports }: DefinitionChanges): Definitions {
  return { datasets: merge(readShipped().datasets, datasets), reports: merge(readShipped().reports, reports) };
}
