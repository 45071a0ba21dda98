import type { CallDetail, Touch } from "@/lib/core/activity/call";
import type { Entry } from "@/lib/core/activity/conversation";
import { listWarnings } from "@/lib/core/activity/warnings";
import type { AnalysisResult } from "@/lib/core/analysis/result";
import { type FormPath, formPathId, type Row } from "@/lib/core/catalog/address";
import { localize } from "@/lib/core/text/localize";
import type { Estimate, Preview } from "@/lib/core/writes/preview/preview";
import type { Write } from "@/lib/core/writes/write";
import { findFigure } from "@/lib/features/replay/figure";
import type { Recording } from "@/lib/features/replay/recording";
import { MASK } from "@/lib/features/video/masks";
import type { Redactor } from "./redactor";

// Each function names what it keeps, so that whatever the log learns to hold later stays out of a page.

export interface ShowContext {
  recording: Recording;
  redact: Redactor;
  /** By `formPathId`, the fields that its grid shows. */
  columns: Map<string, Set<string>>;
  mostRows: number;
}

function shownFormPath({ redact }: ShowContext, { parents, form }: FormPath): FormPath {
  return { form, parents: parents.map((step) => ({ form: step.form, key: redact.key(step.key) })) };
}

function shownRow({ redact, columns }: ShowContext, formPath: FormPath, row: Row): Row {
  const shown = columns.get(formPathId(formPath));
  return redact.row(Object.fromEntries(Object.entries(row).filter(([field]) => shown?.has(field))));
}

function shownTouch(context: ShowContext, touch: Touch): Touch {
  return {
    ...shownFormPath(context, touch),
    mark: touch.mark,
    fields: touch.fields,
    rows: touch.rows.slice(0, context.mostRows).map(({ key, values, before, planted }) => ({
      key: context.redact.key(key),
      values: shownRow(context, touch, values),
      before: before && shownRow(context, touch, before),
      planted,
    })),
  };
}

/** The lines of documents that were cut go with them. */
function shownTouches(context: ShowContext, touches: Touch[]): Touch[] {
  return touches.slice(0, context.mostRows + 1).map((touch) => shownTouch(context, touch));
}

function shownAnalysis({ redact, mostRows }: ShowContext, result: AnalysisResult): AnalysisResult {
  const { report, columns, chart, rowCount, currency, exact, complete, asOf } = result;
  const rows = result.rows
    .slice(0, mostRows)
    .map((cells) => cells.map((cell, at) => redact.value(cell, columns[at]?.name)));
  // A bar's length would give a masked figure away, and a bar of no length would say that it is zero.
  const hidden = columns.filter((_, at) => rows.some((cells) => cells[at] === MASK)).map(({ name }) => name);
  const y = chart?.y.filter((name) => !hidden.includes(name)) ?? [];
  const totals = Object.entries(result.totals).filter(([name, total]) => redact.value(total, name) === total);
  return {
    report: report && {
      name: report.name,
      title: redact.text(report.title),
      params: {},
      paramsUsed: report.paramsUsed?.map(({ label, type, value }) => ({ label, type, value: redact.text(value) })),
    },
    columns: columns.map(({ name, label, type }) => ({
      name,
      label: redact.text(label),
      type: redact.isMasked(name) ? "text" : type,
    })),
    rows,
    links: [],
    totals: Object.fromEntries(totals),
    chart: chart && y.length > 0 ? { ...chart, y } : undefined,
    counted: result.counted.map(redact.text),
    caveats: result.caveats.map(redact.text),
    ...{ rowCount, currency, exact, complete, asOf },
  };
}

/** Of a tool's own answer only a count or a total is drawn. */
function shownFigure({ recording, redact, mostRows }: ShowContext, call: CallDetail): Partial<CallDetail> {
  const figure = findFigure(recording, call);
  if (!figure) return {};
  const part = (row: Row, isMeasure: boolean): Row =>
    redact.row(
      Object.fromEntries(
        figure.columns
          .filter(({ fn }) => (fn !== undefined) === isMeasure)
          .map(({ field: { name } }) => [name, row[name] ?? null]),
      ),
    );
  const groups = figure.rows.slice(0, mostRows).map((row) => ({ key: part(row, false), values: part(row, true) }));
  const warnings = listWarnings(call);
  const answer = figure.rowsRead === undefined ? figure.rows[0] : { rows_read: figure.rowsRead, groups };
  return {
    result: { ...answer, exact: figure.exact, warnings: warnings.english.map(redact.text) },
    localizedWarnings: warnings.localized.map(redact.text),
  };
}

export function shownCall(context: ShowContext, call: CallDetail): CallDetail {
  const { recording, redact } = context;
  const { id, revision, run, tool, role, status, startedAt, ms, erpCalls, unguarded } = call;
  const { problem, mailLock, waited, analysis } = call;
  const lockedBy = recording.calls.some((other) => other.id === mailLock?.call) ? mailLock?.sentence : undefined;
  return {
    ...{ id, revision, run, tool, role, status, startedAt, ms, erpCalls, unguarded },
    holder: redact.text(call.holder),
    client: redact.text(call.client),
    // Only whether there is one is shown, and its name may be an address.
    server: call.server && "proxy",
    sentence: redact.text(call.sentence),
    problem: problem && {
      kind: problem.kind,
      message: "",
      hint: "",
      reason: problem.reason && redact.text(problem.reason),
    },
    findings: call.findings?.map(({ kind, stopped, detail, differences }) => ({
      ...{ kind, stopped },
      detail: redact.value(detail),
      differences: differences?.map(({ path, accepted, offered }) => ({
        path,
        accepted: redact.value(accepted),
        offered: redact.value(offered),
      })),
    })),
    mailLock: mailLock && {
      call: mailLock.call,
      what: "",
      sentence: redact.text(lockedBy ?? localize("exported.trimmedRead")),
    },
    arguments: {},
    exchanges: [],
    ...shownFigure(context, call),
    analysis: analysis && shownAnalysis(context, analysis),
    touches: shownTouches(context, call.touches),
    waited: waited && {
      ...waited,
      sentence: redact.text(waited.sentence),
      touches: shownTouches(context, waited.touches),
    },
  };
}

export function shownEntry({ redact }: ShowContext, entry: Entry): Entry {
  if (entry.kind === "comparison") {
    const sides = entry.sides.map(({ label, value, note, tone }) => ({
      label: redact.text(label),
      value: redact.text(value),
      note: note && redact.text(note),
      tone,
    }));
    return { ...entry, sides };
  }
  // A model's server may quote the key that it refused.
  return { ...entry, text: redact.text(entry.text), ...(entry.kind === "stop" && { detail: undefined }) };
}

function shownEstimate({ redact }: ShowContext, { credit, lines, ...estimate }: Estimate): Estimate {
  const { currency, gap, subform, restsOn } = estimate;
  return {
    ...{ currency, gap, subform, restsOn },
    total: redact.value(estimate.total),
    beforeVat: redact.value(estimate.beforeVat),
    previous: redact.value(estimate.previous),
    credit: credit && {
      currency: credit.currency,
      limit: redact.value(credit.limit),
      left: redact.value(credit.left),
      after: redact.value(credit.after),
    },
    lines: lines.map(({ part, quantity, price, discount, total, stock, short }) => ({
      part: redact.value(part),
      quantity: redact.value(quantity),
      price: redact.value(price),
      // It is worded as a number, so a masked one takes its price's note with it.
      discount: redact.value(discount) === discount ? discount : undefined,
      total: redact.value(total),
      stock: redact.value(stock),
      short,
    })),
  };
}

function shownPreview(context: ShowContext, { names, subject, estimate }: Preview): Preview {
  const { redact } = context;
  const hide = <Named extends Preview["names"][number]>(named: Named): Named => ({
    ...named,
    code: redact.value(named.code, named.field),
    name: redact.value(named.name),
  });
  // With its code masked, a name could not be told from another line's.
  const matched = names.filter(({ code, field }) => redact.value(code, field) === code);
  return {
    names: matched.map(hide),
    subject: subject.map(hide),
    rows: [],
    estimate: estimate && shownEstimate(context, estimate),
  };
}

export function shownWrite(context: ShowContext, write: Write): Write {
  const { redact } = context;
  const { number, action, status, appends, transactions, createdAt, sentAt, agent, decision } = write;
  return {
    ...shownFormPath(context, write),
    ...{ number, action, status, appends, transactions, createdAt, sentAt },
    id: String(number),
    holder: "",
    agent: agent && { ...agent, client: "" },
    decision: decision && { ...decision, by: redact.text(decision.by) },
    key: write.key && redact.key(write.key),
    values: redact.row(write.values),
    subforms: write.subforms.map(({ form, rows, saved }) => ({
      form,
      rows: rows.map(redact.row),
      // Only their number is shown.
      saved: saved?.map(() => ({})),
    })),
    preview: write.preview && shownPreview(context, write.preview),
    record: write.record && shownRow(context, write, write.record),
    differences: write.differences?.map(({ field, line, stored }) => ({
      ...{ field, line },
      requested: null,
      stored: line ? null : redact.value(stored, field),
    })),
  };
}
