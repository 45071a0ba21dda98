import { type Key, pickKey, type Row } from "@/lib/core/catalog/address";
import type { ResolvedFormPath } from "@/lib/core/catalog/catalog";
import { nameColumn } from "@/lib/core/catalog/dictionary";
import type { Form } from "@/lib/core/catalog/form";
import { getField, locate } from "@/lib/core/catalog/locate";
import type { Problem } from "@/lib/core/errors/failure";
import { unexpected } from "@/lib/core/odata/answers";
import { readChildren } from "@/lib/core/records/children";
import { fieldNames } from "@/lib/core/records/page";
import type { QueryContext } from "@/lib/core/records/query-context";
import { notWithheld, projectSent } from "@/lib/core/records/withheld";
import { localize } from "@/lib/core/text/localize";
import { differences, isSame, shiftedTimes, storedMarkup, wasAdded } from "./compare";
import { elapsedSince } from "./elapsed";
import type { JournalEntry } from "./entry";
import type { Journal } from "./journal";
import { readRow } from "./look";
import { findKeyByQuery } from "./recovery-query";
import type { Difference, FieldChange, Lines, Write } from "./write";
import type { WriteContext } from "./write-context";

type Finding = Partial<Write>;

// Priority Cloud drops a request after three minutes. Until then one that was not answered can still be carried out.
const MAY_RUN_MS = 5 * 60_000;

function wasJustSent({ sentAt }: Write): boolean {
  return sentAt !== undefined && elapsedSince(sentAt) < MAY_RUN_MS;
}

export function mayStillRun({ answer, write }: JournalEntry): boolean {
  return !answer && wasJustSent(write);
}

export function findRowName(form: Form, row: Row): string | undefined {
  return String(row[nameColumn(form.name) ?? ""] ?? "") || undefined;
}

const NEVER_ARRIVED: Problem = {
  kind: "unavailable",
  message: "Priority's answer was lost, and a later look-up shows that nothing was saved.",
  hint: "It is safe to make this write again.",
  reason: localize("writes.reasons.notApplied"),
};

const IGNORED: Problem = {
  kind: "erp_refused",
  message: "Priority accepted the update, but kept old values: see differences.",
  hint: "Do not repeat it. Priority itself controls such a field; tell the person what did not change.",
  reason: localize("writes.reasons.notApplied"),
};

const PARTLY_SAVED = localize("writes.reasons.partlySaved");

/** Priority keeps these up by itself, though it lets them be written. */
const TIMESTAMPS = ["STATUSDATE", "UDATE"];

function findSideEffects(form: Form, { write, rowBefore }: JournalEntry, record: Row): FieldChange[] | undefined {
  if (!rowBefore) return undefined;
  // After a late look-up there is no telling Priority's changes from a person's.
  const isPrompt = wasJustSent(write);
  const changes = form.fields
    .filter(({ name }) => !(name in write.values) && name in rowBefore && name in record)
    .filter((field) => !isSame(field, rowBefore[field.name], record[field.name]))
    .map(({ name, readOnly }) => ({
      field: name,
      before: rowBefore[name] ?? null,
      after: record[name] ?? null,
      restorable: isPrompt && !readOnly && !TIMESTAMPS.includes(name),
    }));
  return changes.length > 0 ? changes : undefined;
}

async function findUpdate(queryContext: QueryContext, entry: JournalEntry, form: Form, key: Key): Promise<Finding> {
  const { write } = entry;
  const { parents, values, before = {} } = write;
  const record = await readRow(queryContext, { parents, form: write.form, key }, form, values);
  const added = write.appends && wasAdded(values.TEXT, before.TEXT, record.TEXT);
  const missed = write.appends
    ? [{ field: "TEXT", requested: values.TEXT ?? null, stored: record.TEXT ?? null }].filter(() => !added)
    : differences(form, values, record);
  const sideEffects = findSideEffects(form, entry, record);
  if (missed.length === 0) return { status: "written", record, sideEffects, problem: undefined };
  if (mayStillRun(entry)) return {};
  const moved = (field: string): boolean => !isSame(getField(form, field), before[field], record[field]);
  const kept = missed.filter(({ field }) => write.appends || !moved(field));
  const found = { record, differences: missed };
  if (kept.length === 0) return { ...found, sideEffects, status: "written", problem: undefined };
  if (!write.appends && Object.keys(values).some(moved))
    return { ...found, sideEffects, status: "partly_written", problem: { ...IGNORED, reason: PARTLY_SAVED } };
  return { ...found, status: "not_applied", problem: entry.answer ? IGNORED : NEVER_ARRIVED };
}

async function readLines(
  queryContext: QueryContext,
  formPath: ResolvedFormPath,
  record: Row,
  lines: Lines,
): Promise<Lines> {
  const form = queryContext.catalog.subform(formPath.form, lines.form);
  const fields = fieldNames(form, undefined);
  const families = readChildren(queryContext, { formPath, rows: [record] }, form, notWithheld(form, fields), []);
  const first = await families.next();
  const family = first.done ? undefined : first.value;
  if (!family || family.shortfall) throw unexpected(`does not hold every row of ${form.name}`);
  return { ...lines, saved: family.children.map((row) => projectSent(row, fields)) };
}

function lineDifferences(form: Form, { rows, saved = [] }: Lines): Difference[] {
  if (saved.length > rows.length) return [];
  return saved.flatMap((row, index) =>
    differences(form, rows[index] ?? {}, row).map((one) => ({ ...one, line: { form: form.name, number: index + 1 } })),
  );
}

async function readCreated(
  queryContext: QueryContext,
  entry: JournalEntry,
  formPath: ResolvedFormPath,
  key: Key,
): Promise<Finding> {
  const { write } = entry;
  const record = await readRow(
    queryContext,
    { parents: write.parents, form: write.form, key },
    formPath.form,
    write.values,
  );
  const subforms = await Promise.all(write.subforms.map((lines) => readLines(queryContext, formPath, record, lines)));
  const whole = subforms.every(({ rows, saved = [] }) => saved.length >= rows.length);
  if (!whole && mayStillRun(entry)) return { key };
  const found = {
    key,
    record,
    subforms,
    name: findRowName(formPath.form, record),
    differences: [
      ...differences(formPath.form, write.values, record),
      ...subforms.flatMap((lines) => lineDifferences(queryContext.catalog.subform(formPath.form, lines.form), lines)),
    ],
  };
  if (whole) return { ...found, status: "written", problem: undefined };
  const counts = subforms.map(({ form, rows, saved = [] }) => `${saved.length} of the ${rows.length} rows of ${form}`);
  const cause = entry.answer?.accepted === false ? ` ${write.problem?.message}` : "";
  const problem: Problem = {
    kind: "erp_refused",
    message: `${write.form} ${JSON.stringify(key)} was saved with only ${counts.join(" and ")}.${cause}`,
    hint: "Do not create it again. Add each missing row with create_record, giving this row in parents.",
    reason: PARTLY_SAVED,
  };
  return { ...found, status: "partly_written", problem };
}

async function findCreate(
  queryContext: QueryContext,
  entry: JournalEntry,
  formPath: ResolvedFormPath,
  journal: Journal,
): Promise<Finding> {
  const { write, answer } = entry;
  const { form } = formPath;
  const answered = answer?.accepted && answer.row;
  if (answered && form.key.every((name) => name in answered)) {
    const key = form.key.length > 0 ? pickKey(form, answered) : undefined;
    const record = projectSent(answered, fieldNames(form, undefined));
    const readBack = key && (await readCreated(queryContext, entry, formPath, key).catch(() => undefined));
    return (
      readBack ?? {
        status: "written",
        key,
        record,
        name: findRowName(form, record),
        unverified: true,
        problem: undefined,
      }
    );
  }
  const isAnothers = (key: Key): boolean => journal.created({ ...write, key });
  const key = write.key ?? (await findKeyByQuery(queryContext, write, entry.trail, isAnothers));
  if (typeof key === "object") return readCreated(queryContext, entry, formPath, key);
  if (key === "unclear" || mayStillRun(entry) || answer?.accepted) return {};
  return answer ? { status: "refused" } : { status: "not_applied", problem: NEVER_ARRIVED };
}

/** Reads what a write that was sent has really done. Gives no status while that cannot be told. */
export async function findOutcome(
  { journal, services }: WriteContext,
  queryContext: QueryContext,
  entry: JournalEntry,
): Promise<Finding> {
  const { write } = entry;
  const formPath = locate(queryContext.catalog, write);
  const found = await (write.action === "update" && write.key
    ? findUpdate(queryContext, entry, formPath.form, write.key)
    : findCreate(queryContext, entry, formPath, journal));
  if (!found.record) return found;
  const unlike = [
    ...shiftedTimes(formPath.form, write.values, found.record, services.profile.timezone),
    ...storedMarkup(formPath.form, write.request?.body.TEXT, found.record),
  ];
  return unlike.length > 0 ? { ...found, differences: [...(found.differences ?? []), ...unlike] } : found;
}
