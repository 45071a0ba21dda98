import { textIn } from "@/lib/core/activity/conversation";
import { holdsRemarks } from "@/lib/core/catalog/content";
import type { Language } from "@/lib/core/text/language";
import { localize } from "@/lib/core/text/localize";
import { findFigure } from "@/lib/features/replay/figure";
import { listFormNames, type RecordedForm, type Recording } from "@/lib/features/replay/recording";
import { formOn, sheetsAfter, shownForm } from "@/lib/features/replay/sheets";
import { listSteps } from "@/lib/features/replay/steps";
import type { PageRun } from "./chart-rows";
import type { ChartRows, PageChapter } from "./page-content";
import type { Redactor } from "./redactor";
import { withoutTrimmed } from "./shown-steps";
import { type ShowContext, shownCall, shownEntry, shownWrite } from "./shown-values";

const LONGEST_TITLE = 60;

/** By `formPathId`, the fields that the viewer draws there. */
function listShownColumns(recording: Recording): ShowContext["columns"] {
  const calls = listSteps(recording).flatMap(({ call }) => call ?? []);
  return new Map(
    [...sheetsAfter(recording, calls)].map(([id, sheet]) => {
      const form = formOn(recording, listFormNames(sheet.formPath));
      const { fields } = holdsRemarks(form) ? form : shownForm(recording, sheet);
      return [id, new Set(fields.map(({ name }) => name))];
    }),
  );
}

/** The forms that its calls reach, with the fields that they name. A trimmed step's form is not among them. */
function listShownForms({ recording, redact, columns }: ShowContext): RecordedForm[] {
  const { calls, writes, forms } = recording;
  const touches = calls.flatMap((call) => [...call.touches, ...(call.waited?.touches ?? [])]);
  const lines = writes.flatMap(({ subforms }) => subforms);
  const names = new Set([
    ...[...columns.values()].flatMap((shown) => [...shown]),
    ...touches.flatMap((touch) => [...listFormNames(touch), ...touch.fields.flatMap((name) => name.split("."))]),
    ...lines.flatMap(({ form, rows }) => [form, ...rows.flatMap(Object.keys)]),
    ...writes.flatMap(({ values }) => Object.keys(values)),
  ]);
  return forms
    .filter(({ name, property }) => names.has(name) || names.has(property))
    .map((form) => ({
      ...form,
      title: redact.text(form.title),
      fields: form.fields
        .filter(({ name }) => names.has(name) || form.key.includes(name))
        .map((field) => ({ ...field, label: redact.text(field.label) })),
    }));
}

/** The most rows that any one of its calls has. */
export function countLargestCall(recording: Recording): number {
  const sizes = withoutTrimmed(recording).calls.flatMap((call) => [
    call.touches.length - 1,
    call.analysis?.rows.length ?? 0,
    findFigure(recording, call)?.rows.length ?? 0,
    ...call.touches.map(({ rows }) => rows.length),
  ]);
  return sizes.reduce((a, b) => Math.max(a, b), 0);
}

function findTitle(recording: Recording, language: Language): string {
  const [question] = listSteps(recording).flatMap(({ entry }) => (entry?.kind === "question" ? entry.text : []));
  // The title of a chat's run is only its model's name.
  const own = recording.run.kind === "model" ? undefined : recording.run.title;
  const letters = [...textIn(own ?? question ?? localize("exported.untitled"), language)];
  return letters.length > LONGEST_TITLE ? `${letters.slice(0, LONGEST_TITLE).join("")}…` : letters.join("");
}

/** The first rows behind each figure of the calls that are shown. */
export function cutChartRows(run: PageRun, redact: Redactor, most: number): ChartRows | undefined {
  const shown = withoutTrimmed(run).calls.map(({ id }) => `${id}/`);
  const kept = Object.entries(run.chartRows ?? {}).filter(([id]) => shown.some((start) => id.startsWith(start)));
  const cut = kept.map(([id, { part, tables }]) => {
    const short = tables.map(({ title, columns, rows, ...table }) => ({
      ...table,
      title: redact.text(title),
      columns: columns.map((column) => ({ ...column, label: redact.text(column.label) })),
      rows: rows.slice(0, most).map((cells) => cells.map((cell) => redact.value(cell))),
    }));
    return [id, { part, tables: short }];
  });
  return run.chartRows && Object.fromEntries(cut);
}

/** What a page holds of a run. */
export function buildChapter(whole: Recording, redact: Redactor, language: Language, mostRows: number): PageChapter {
  const recording = withoutTrimmed(whole);
  const context: ShowContext = { recording, redact, mostRows, columns: listShownColumns(recording) };
  const { format, version, run, source, omitted, edits } = recording;
  const shown: Recording = {
    ...{ format, version, omitted },
    run: { kind: run.kind, startedAt: run.startedAt, title: run.title && redact.text(run.title) },
    source: { company: redact.text(source.company), simulated: source.simulated },
    calls: recording.calls.map((call) => shownCall(context, call)),
    entries: recording.entries.map((entry) => shownEntry(context, entry)),
    writes: recording.writes.map((write) => shownWrite(context, write)),
    forms: listShownForms(context),
    edits: { ...edits, added: edits.added.map((added) => ({ ...added, text: redact.text(added.text) })) },
  };
  return {
    title: findTitle(shown, language),
    recording: shown,
    trimmed: listSteps(whole).length - listSteps(recording).length,
    mostRows: countLargestCall(whole) > mostRows ? mostRows : undefined,
  };
}
