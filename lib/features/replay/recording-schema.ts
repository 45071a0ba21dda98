import * as z from "zod";
import { CALL_STATUSES, MARKS } from "@/lib/core/activity/call";
import type { Entry } from "@/lib/core/activity/conversation";
import { RUN_KINDS } from "@/lib/core/activity/run";
import { analysisResultSchema } from "@/lib/core/analysis/result";
import { keySchema as row } from "@/lib/core/catalog/address";
import { FAILURE_KINDS } from "@/lib/core/errors/failure";
import { FINDING_KINDS } from "@/lib/core/manifest/checks";
import { previewSchema } from "@/lib/core/writes/preview/preview";
import { WRITE_STATUSES } from "@/lib/core/writes/write";
import { editsSchema } from "./edits";
import { RECORDING_FORMAT, type Recording } from "./recording";

const names = z.array(z.string());
const moment = z.iso.datetime({ offset: true });
const count = z.int().min(0);
const localized = z.object({ he: z.string(), en: z.string() });
const text = z.union([z.string(), localized]);
const problem = z.object({
  kind: z.enum(FAILURE_KINDS),
  message: z.string(),
  hint: z.string(),
  localizedMessage: localized.optional(),
  reason: localized.optional(),
  said: z.string().optional(),
});
const formPath = { parents: z.array(z.object({ form: z.string(), key: row })), form: z.string() };
const logged = { id: count, revision: count, run: count };

const touches = z.array(
  z.object({
    ...formPath,
    mark: z.enum(MARKS),
    fields: names,
    rows: z.array(z.object({ key: row, values: row, before: row.optional(), planted: names.optional() })),
  }),
);

const finding = z.object({
  kind: z.enum(FINDING_KINDS),
  stopped: z.boolean(),
  detail: z.string().optional(),
  differences: z
    .array(z.object({ path: z.string(), accepted: z.string().optional(), offered: z.string().optional() }))
    .optional(),
});

function isDecodable(path: string): boolean {
  try {
    return decodeURIComponent(path) !== undefined;
  } catch {
    return false;
  }
}

const exchange = z.object({
  method: z.string(),
  path: z.string().refine(isDecodable, "is not an encoded address"),
  body: z.string().optional(),
  status: count.optional(),
  ms: z.number(),
  bytes: count,
});

const call = z.object({
  ...logged,
  tool: z.string(),
  holder: z.string(),
  role: z.string(),
  client: z.string(),
  status: z.enum(CALL_STATUSES),
  sentence: localized,
  startedAt: moment,
  ms: z.number().min(0).optional(),
  erpCalls: count,
  problem: problem.optional(),
  server: z.string().optional(),
  findings: z.array(finding).optional(),
  mailLock: z.object({ call: count, what: z.string(), sentence: localized }).optional(),
  unguarded: z.literal(true).optional(),
  arguments: z.unknown().default({}),
  result: z.unknown().optional(),
  localizedWarnings: z.array(localized).optional(),
  analysis: analysisResultSchema.optional(),
  exchanges: z.array(exchange),
  touches,
  waited: z.object({ sentence: localized, touches, erpCalls: count, until: moment }).optional(),
});

const placed = { ...logged, after: count, at: moment, added: z.boolean() };
const side = z.object({ label: text, value: text, note: text.optional(), tone: z.enum(["neutral", "wrong", "right"]) });
const entry = z.discriminatedUnion("kind", [
  z.object({ ...placed, kind: z.literal("question"), text }),
  z.object({ ...placed, kind: z.literal("reply"), text, state: z.enum(["streaming", "stopped"]).optional() }),
  z.object({ ...placed, kind: z.literal("caption"), text }),
  z.object({ ...placed, kind: z.literal("note"), text }),
  z.object({ ...placed, kind: z.literal("stop"), text, detail: z.string().optional() }),
  z.object({ ...placed, kind: z.literal("comparison"), sides: z.array(side) }),
]);

// Stops compiling when the log learns a kind of entry that a file could not hold.
type Unrecorded = Exclude<Entry["kind"], z.output<typeof entry>["kind"]>;
const entries: [Unrecorded] extends [never] ? z.ZodType<Entry[]> : never = z.array(entry);

const write = z.object({
  ...formPath,
  id: z.string(),
  number: count,
  action: z.enum(["create", "update"]),
  status: z.enum(WRITE_STATUSES),
  holder: z.string(),
  agent: z.object({ role: z.string(), client: z.string(), call: count, run: count }).optional(),
  key: row.optional(),
  values: row,
  appends: z.boolean().optional(),
  subforms: z.array(z.object({ form: z.string(), rows: z.array(row), saved: z.array(row).optional() })),
  transactions: count,
  before: row.optional(),
  preview: previewSchema.optional(),
  record: row.optional(),
  differences: z
    .array(
      z.object({
        field: z.string(),
        requested: row.valueType,
        stored: row.valueType,
        line: z.object({ form: z.string(), number: count }).optional(),
      }),
    )
    .optional(),
  createdAt: moment,
  decision: z.object({ approved: z.boolean(), by: z.string(), at: moment }).optional(),
  sentAt: moment.optional(),
});

const field = z.object({
  name: z.string(),
  label: localized,
  type: z.enum(["text", "integer", "decimal", "date", "datetime"]),
  maxLength: count.optional(),
  scale: count.optional(),
  monthFirst: z.boolean().optional(),
  readOnly: z.boolean(),
  mandatory: z.boolean(),
  autoUnique: z.boolean(),
});

const form = z.object({
  path: names.min(1),
  name: z.string(),
  property: z.string(),
  type: z.string(),
  title: localized,
  single: z.boolean(),
  key: names,
  fields: z.array(field),
  defaultColumns: names.optional(),
  subforms: z.array(z.never()),
});

/** Drops whatever it does not name. */
export const recordingSchema: z.ZodType<Recording> = z.object({
  format: z.literal(RECORDING_FORMAT),
  version: z.literal(1),
  run: z.object({
    kind: z.enum(RUN_KINDS),
    title: localized.optional(),
    startedAt: moment,
    tokens: z.object({ count, exact: z.boolean() }).optional(),
  }),
  source: z.object({ company: text, simulated: z.boolean() }),
  omitted: count.optional(),
  calls: z.array(call),
  entries,
  writes: z.array(write),
  forms: z.array(form),
  edits: editsSchema,
});
