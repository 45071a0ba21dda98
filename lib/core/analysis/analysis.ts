import type { AvailabilityLog } from "@/lib/core/catalog/availability";
import type { Catalog } from "@/lib/core/catalog/catalog";
import type { TenantFindings } from "@/lib/core/catalog/findings";
import type { LoadedCatalog } from "@/lib/core/catalog/loader";
import { localize } from "@/lib/core/text/localize";
import type { ReadableData } from "./dataset";
import { type DefinitionChanges, loadDefinitions } from "./definitions";
import { createEngine } from "./engine";
import { filterOffersByForm, listOffers, type Offers, searchOffers } from "./offers";
import { listRowsRead, type PlannedRead } from "./plan";
import { type AnalysisQuestion, askReport, askSql, type ReportRequest, type SqlRequest } from "./questions";
import type { AnalysisResult } from "./result";
import { type AnalysisContext, type HeldTables, type QueryRuntime, runQuery, sumTables } from "./run-query";
import { createSharedTables } from "./shared-tables";
import type { TableCopy } from "./table-copy";

/** A whole result, whose reader may yet decide to use only the first rows. */
export interface OpenResult {
  result: AnalysisResult;
  /** The result with only its first rows, and a cursor to the others. */
  firstRows(count: number): AnalysisResult;
}

/** Reports and SQL across forms, for one client. Each caller brings its own context, and so sees only its own forms. */
export interface Analysis {
  /** With `about`, only those that bear on some words or on a form. It asks Priority nothing. */
  list(catalog: Catalog, about?: { query: string } | { form: string }): Offers;
  runReport(context: AnalysisContext, request: ReportRequest): Promise<OpenResult>;
  analyze(context: AnalysisContext & { catalog: LoadedCatalog }, request: SqlRequest): Promise<OpenResult>;
  /** Makes the next question read its rows again. */
  dropTables(): void;
  close(): void;
}

export interface AnalysisNeeds {
  profile: DefinitionChanges & { timezone: string };
  availability: Pick<AvailabilityLog, "of">;
  findings?: { get(): Pick<TenantFindings, "flatForms"> | undefined };
  today(): string;
  copy?: TableCopy;
}

/** What a cursor keeps: tables that are still being read, or the rows of an answer that were not yet given. */
type Saved = { held: HeldTables } | { rest: AnalysisResult; reads: readonly PlannedRead[] };

const CHARACTERS_PER_VALUE = 20;

async function answer(
  context: AnalysisContext,
  runtime: QueryRuntime,
  { cursor, ...asked }: SqlRequest | ReportRequest,
  ask: () => Promise<AnalysisQuestion> | AnalysisQuestion,
): Promise<OpenResult> {
  const { cursors } = context;
  function open(result: AnalysisResult, reads: readonly PlannedRead[]): OpenResult {
    function firstRows(count: number): AnalysisResult {
      const { rows, links } = result;
      if (count >= rows.length) return result;
      const rest = { ...result, rows: rows.slice(count), links: links.slice(count) };
      const nextCursor = cursors.save(asked, { rest, reads }, rest.rows.length * rest.columns.length, cursor);
      return { ...result, rows: rows.slice(0, count), links: links.slice(0, count), complete: false, nextCursor };
    }
    return { result, firstRows };
  }

  const saved = cursor ? cursors.load<Saved>(cursor, asked) : undefined;
  if (saved && "rest" in saved) {
    context.onPlan?.(saved.reads);
    return open(saved.rest, saved.reads);
  }
  const question = await ask();
  const outcome = await runQuery(context, runtime, question, saved?.held);
  const { asOf, currency, caveats } = outcome;
  const about = {
    ...question.about,
    counted: [...question.about.counted, ...outcome.counted],
    asOf,
    currency,
    caveats,
  };
  if ("held" in outcome) {
    const { held, reading } = outcome;
    const nextCursor = cursors.save(
      asked,
      { held },
      Math.ceil(sumTables(held, "characters") / CHARACTERS_PER_VALUE),
      cursor,
    );
    const nothing = { columns: [], rows: [], links: [], rowCount: 0, totals: {}, exact: false, complete: false };
    return open({ ...about, ...nothing, reading, nextCursor }, []);
  }
  const figures = question.toFigures(outcome.answer, outcome.plan);
  const { isCut, rows } = outcome.answer;
  const cut = isCut ? [localize("analysis.tooLong", { count: rows.length })] : [];
  const pitfalls = question.findPitfalls(outcome.answer, outcome.plan);
  const verdict = { exact: caveats.length === 0, complete: !isCut, caveats: [...caveats, ...cut, ...pitfalls] };
  const read = figures.links.some(({ length }) => length === 0) ? listRowsRead(outcome.plan) : undefined;
  return open({ ...about, ...figures, ...verdict, read }, outcome.plan.reads);
}

export function createAnalysis({ profile, availability, findings, today, copy }: AnalysisNeeds): Analysis {
  const engine = createEngine();
  const shared = createSharedTables((flat) => findings?.get()?.flatForms[flat]);
  let loaded: QueryRuntime | undefined;
  function runtime(): QueryRuntime {
    loaded ??= { engine, shared, copy, definitions: loadDefinitions(profile), timezone: profile.timezone, today };
    return loaded;
  }
  const knownReach = <Seen extends Catalog>(catalog: Seen): ReadableData & { catalog: Seen } => ({
    catalog,
    isClosed: ({ form }) => availability.of(form) === "closed",
  });

  return {
    list(catalog, about) {
      const { definitions } = runtime();
      const offers = listOffers(knownReach(catalog), definitions, today());
      if (!about) return offers;
      return "form" in about
        ? filterOffersByForm(offers, definitions, about.form)
        : searchOffers(offers, definitions, about.query);
    },
    runReport: (context, request) => answer(context, runtime(), request, () => askReport(runtime(), request, today())),
    analyze: (context, request) =>
      answer(context, runtime(), request, () =>
        askSql(runtime(), knownReach(context.catalog), request, context.requestOptions.signal),
      ),
    dropTables: shared.drop,
    close: engine.close,
  };
}
