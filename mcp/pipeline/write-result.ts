import * as z from "zod";
import type { CallStatus, Touch } from "@/lib/core/activity/call";
import type { Key, Row } from "@/lib/core/catalog/address";
import type { Catalog } from "@/lib/core/catalog/catalog";
import type { FieldAccess } from "@/lib/core/catalog/field-access";
import { locate, readKey, toFormPath } from "@/lib/core/catalog/locate";
import { Failure } from "@/lib/core/errors/failure";
import { problemFor } from "@/lib/core/policy/erp-words";
import { type Intent, requestId } from "@/lib/core/writes/intent";
import { visibleWrite } from "@/lib/core/writes/visible";
import { type Hold, refusedAtOnce, WRITE_STATUSES, type Write, type WriteStatus } from "@/lib/core/writes/write";
import type { MadeWrite } from "@/lib/core/writes/writes";
import type { SummaryFormatter } from "@/mcp/words/words";
import { summarizeWrite } from "@/mcp/words/writing";
import { everyField, seenInCodeHints, seenInWrite } from "./fields-read";
import { resultRow } from "./result-rows";
import type { ToolContext } from "./tool-context";
import { toCallStatus } from "./write-calls";
import { writeContent } from "./write-content";
import { estimateForAgent, estimateResult } from "./write-estimate";

export const writeResult = z.object({
  status: z.enum(WRITE_STATUSES),
  write_id: z.string(),
  request: z.object({ method: z.string(), path: z.string(), body: resultRow }).optional(),
  transactions: z.int(),
  tagged: z.boolean(),
  expires_at: z.string().optional(),
  link: z.string().optional().describe("The page on which a person decides it"),
  reason: z.string().optional().describe("What the person who decided it wrote"),
  estimate: estimateResult.optional().describe("Made before the write. Priority has the last word"),
  key: resultRow.optional(),
  before: resultRow.optional(),
  record: resultRow.optional(),
  differences: z.array(resultRow).optional(),
  also_changed: z.array(resultRow).optional(),
  error: z.object({ kind: z.string(), message: z.string(), hint: z.string() }).optional(),
});

export type WriteResult = z.output<typeof writeResult>;

export const writeOptions = {
  dry_run: z.boolean().describe("true checks it and shows the request, and writes nothing"),
  request_id: requestId.describe("Your own unique id for this write. A retry with the same id never writes twice"),
};

const FINE: readonly WriteStatus[] = ["dry_run", "pending_approval", "sending", "written"];

const ADVICE: Partial<Record<WriteStatus, string>> = {
  dry_run: "Nothing was written. Priority's own rules may still refuse the real call.",
  pending_approval:
    "Nothing is written yet. Give the person the link, to approve it in Priority Showroom, then call get_write. Do not repeat this call.",
  sending: "Priority has not finished yet. Call get_write for the outcome. Do not repeat this call.",
  unknown: "It is not known whether all or part of this was saved. Do not make it again; call get_write in a while.",
  declined: "This write was declined, and nothing was written. Do not propose it again unless asked to.",
  expired: "Nobody approved this write in time, and nothing was written.",
};

/** What create_record and update_record have in common. */
export const writingTool = {
  access: "write" as const,
  output: writeResult,
  quotesErp: true,
  fieldsRead: (intent: Intent & { dry_run: boolean }, context: ToolContext): FieldAccess[] => [
    ...seenInWrite(context, intent, {
      own: intent.dry_run ? () => Object.keys({ ...intent.values, ...intent.expect }) : everyField,
      subforms: Object.entries(intent.subforms ?? {}),
    }),
    ...seenInCodeHints(context, intent),
  ],
  aimsAt({ parents = [], form, key, values }: Intent, catalog: Catalog): Touch {
    const formPath = locate(catalog, { parents, form });
    const rows = key ? [{ key: readKey(formPath.form, key), values: {} }] : [];
    return { ...toFormPath(formPath), mark: "refused", fields: Object.keys(values), rows };
  },
  isError: isUnwritten,
  onAnswered: markAnswered,
  status: ({ status }: WriteResult): CallStatus => toCallStatus(status),
  summarize: (words: SummaryFormatter, intent: Intent, output?: WriteResult): string =>
    summarizeWrite(words, {
      ...intent,
      action: intent.key ? "update" : "create",
      status: output?.status,
      key: intent.key ?? (output?.key as Key | undefined),
      before: output?.before as Row | undefined,
      record: output?.record as Row | undefined,
    }),
};

export function markAnswered({ write_id, status }: WriteResult, { writes }: ToolContext): void {
  writes.markAcknowledged({ id: write_id, status });
}

export function isUnwritten({ status }: WriteResult): boolean {
  return !FINE.includes(status);
}

const HOLDS: Record<Hold["cause"], string> = {
  above: "its document would come to more",
  no_estimate: "no total can be worked out for it",
  no_rate: "its total could not be converted to the company's currency",
};

function explainHold({ hold, status }: Write): string | undefined {
  if (!hold || (status !== "dry_run" && status !== "pending_approval")) return undefined;
  const outcome = status === "dry_run" ? "The real call would wait" : "It waits";
  return `${outcome} for a person: this role writes by itself up to ${hold.limit} in the company's currency, and ${HOLDS[hold.cause]}. Do not split it to stay under that.`;
}

function listWarnings(write: Write): (string | false | undefined)[] {
  return [
    !(write.restored && write.status === "expired") && ADVICE[write.status],
    explainHold(write),
    write.decision?.reason && "The person who decided gave a reason. Pass it on to whoever asked.",
    write.action === "create" && !write.tag && "The row is not tagged: no free-text field had room for the tag.",
    write.unverified && "Priority reported the row as saved, but it could not be read back.",
    write.status === "written" &&
      !!write.differences?.length &&
      "Priority holds some values differently from how they were sent: see differences.",
    write.erased && "The demo company was reset after this write.",
    ...write.subforms.map(
      ({ form, rows, saved = [] }) =>
        saved.length > rows.length &&
        `Priority added rows of its own: ${form} has ${saved.length}, and ${rows.length} were sent.`,
    ),
  ];
}

export function buildResult(context: ToolContext, journalled: Write): WriteResult {
  const write = visibleWrite(context.caller.role, context.catalog, journalled);
  const { status, problem } = write;
  if (journalled.record && !write.record) context.warn("The saved row is outside this role's rows, and is not shown.");
  for (const warning of listWarnings(write)) if (warning) context.warn(warning);
  return {
    status,
    write_id: write.id,
    transactions: write.transactions,
    tagged: write.tag !== undefined,
    expires_at: status === "pending_approval" ? write.expiresAt : undefined,
    link: status === "pending_approval" ? context.writes.link(write.id) : undefined,
    reason: write.decision?.reason,
    estimate: estimateForAgent(context, write),
    key: write.key,
    ...writeContent(context, write),
    error:
      problem && !FINE.includes(status) ? problemFor(context.caller.role, { said: write.said, ...problem }) : undefined,
  };
}

function identicalWarning({ write, own }: NonNullable<MadeWrite["identical"]>): string {
  const details = [write.status, own && write.key && JSON.stringify(write.key), own && `write_id ${write.id}`];
  return `An identical write was already made within the last hour${own ? "" : " by someone else"} (${details.filter(Boolean).join(", ")}). This one is separate, and may be a duplicate: tell the person.`;
}

export async function makeWrite(
  context: ToolContext,
  { dry_run, request_id, ...intent }: Intent & { dry_run: boolean; request_id?: string },
): Promise<WriteResult> {
  const { write, repeated, identical } = await context.writes.make(intent, { dryRun: dry_run, requestId: request_id });
  if (repeated) {
    context.warn(
      "This repeats an earlier call, so no new write was made: the result is that call's. If a second one is really meant, give a new request_id.",
    );
  }
  const problem = refusedAtOnce(write);
  if (problem) throw Failure.from(problem);
  if (identical) context.warn(identicalWarning(identical));
  return buildResult(context, write);
}
