import { setTimeout as sleep } from "node:timers/promises";
import { TIME_LIMITS, type TimeLimits } from "@/lib/core/env/time-limits";
import { Failure, isFailure, type Problem, toProblem } from "@/lib/core/errors/failure";
import { localize } from "@/lib/core/text/localize";
import { type Catalog, type CatalogOptions, type CompanyTraits, createCatalog, getTitle } from "./catalog";
import type { FirstStep } from "./first-steps";
import type { Label } from "./form";
import { parseSchema } from "./parse-schema";
import { createPartialSchema, USUAL_FORMS } from "./partial-schema";
import type { Schema } from "./schema";
import { cacheSchema, type DatedSchema, readCachedSchema } from "./schema-cache";
import { createFormSearch, type FormSearch } from "./search";

export interface CatalogStatus {
  /** Set once there is a schema to work with, fresh or cached. A `partial` one has only the forms that were asked for. */
  loaded?: { forms: number; fetchedAt: string; partial?: true };
  /** Until there is a schema: the step that is under way, or with a `problem` the one that failed. */
  step?: FirstStep;
  /** Set while a download is under way. Priority often does not say how large it is. */
  loading?: { startedAt: string; bytes: number; totalBytes?: number };
  /** Why the last download failed. A schema loaded earlier stays in use. */
  problem?: Problem;
}

export interface LoadedCatalog extends Catalog {
  search: FormSearch;
  /** Also of a name that is no form of this tenant. */
  title(form: string): Label;
  /** All that the tenant declares, even where this catalogue shows less. */
  schema: Schema;
}

export function searchableCatalog(schema: Schema, options: CatalogOptions = {}, traits?: CompanyTraits): LoadedCatalog {
  let search: FormSearch | undefined;
  return {
    ...createCatalog(schema, options, traits),
    schema,
    title: (form) => getTitle(schema, form, options.labels),
    search(query) {
      search ??= createFormSearch(schema, options.labels);
      return search(query);
    },
  };
}

/** Holds the tenant's catalogue: from the cache at once, or else from a download that nothing else waits for. */
export interface CatalogLoader {
  /** Waits briefly for a download, then fails as `unavailable`, or with the cause of the last failure. */
  get(): Promise<LoadedCatalog>;
  now(): LoadedCatalog | undefined;
  /** Adds these forms to a partial schema. A whole one has them already. */
  include(forms: readonly string[]): Promise<void>;
  status(): CatalogStatus;
  /** Gives the schema as it came, or nothing if `status` has a problem. That leaves the loaded catalogue in place. */
  refresh(): Promise<string | undefined>;
}

export interface LoaderOptions {
  /** The built-in simulator's schema is not cached: it comes at once, and changes with the flags. */
  cacheFile?: string;
  timeLimits?: TimeLimits;
  download(onBytes: (bytes: number, totalBytes: number | undefined) => void): Promise<string>;
  /** Whether a download is only waiting for others to leave some calls. */
  isThrottled?(): boolean;
  /** What a real tenant is asked while there is no schema. */
  firstContact?: {
    greet(): Promise<void>;
    downloadForm(form: string): Promise<Schema | undefined>;
    /** Beside the usual ones. */
    forms: readonly string[];
  };
  onChange(change: "progress" | "loaded" | "extended"): void;
}

const PROGRESS_EVERY_MS = 500;

function stillLoading(): Failure {
  return new Failure("unavailable", localize("errors.schemaLoading"), "It can take a minute. Call again shortly.");
}

function endsWithin(work: Promise<unknown>, ms: number): Promise<boolean> {
  const waiting = new AbortController();
  const waited = sleep(ms, false, { signal: waiting.signal });
  return Promise.race([work.then(() => true), waited]).finally(() => waiting.abort());
}

export async function openCatalog({
  cacheFile,
  timeLimits = TIME_LIMITS,
  download,
  firstContact,
  isThrottled,
  onChange,
}: LoaderOptions): Promise<CatalogLoader> {
  const status: CatalogStatus = {};
  let catalog: LoadedCatalog | undefined;
  let loading: Promise<string | undefined> | undefined;
  let arrived = Promise.resolve();
  let failedAt = Number.NEGATIVE_INFINITY;

  const byForm = firstContact && createPartialSchema(firstContact.downloadForm);

  function use({ schema, fetchedAt }: DatedSchema): void {
    catalog = searchableCatalog(schema);
    status.loaded = { forms: schema.sets.size, fetchedAt, partial: schema.partial };
    status.step = undefined;
  }

  function takeStep(step: FirstStep): void {
    if (catalog || !firstContact) return;
    status.step = step;
    onChange("progress");
  }

  async function include(forms: readonly string[]): Promise<void> {
    const isWanted = (): boolean => !catalog || status.loaded?.partial === true;
    const schema = isWanted() ? await byForm?.include(forms) : undefined;
    if (!schema?.sets.size || schema === catalog?.schema || !isWanted()) return;
    const change = catalog ? "extended" : "loaded";
    use({ schema, fetchedAt: new Date().toISOString() });
    onChange(change);
  }

  /** Nothing is served until all the usual forms were tried, since a report would take a missing one for absent. */
  async function openFormByForm(): Promise<void> {
    if (catalog || !firstContact) return;
    takeStep("forms");
    try {
      // Where these two are not given, the tenant is older than the function.
      const first = await byForm?.include(["CUSTOMERS", "ORDERS", ...firstContact.forms.slice(0, 1)]);
      if (first?.sets.size) await include([...USUAL_FORMS, ...firstContact.forms]);
    } catch (error) {
      // Closing the client cuts off what is under way.
      if (!isFailure(error) && (error as Error).name !== "AbortError") console.error(error);
    }
    takeStep("schema");
  }

  async function greet(): Promise<void> {
    if (catalog) return;
    takeStep("connection");
    await firstContact?.greet().catch((error: unknown) => {
      if (isFailure(error, "auth_failed")) takeStep("login");
      throw error;
    });
    takeStep("schema");
  }

  async function downloadSchema(onBytes: Parameters<typeof download>[0]): Promise<{ text: string; schema: Schema }> {
    await greet();
    const impatient = setTimeout(openFormByForm, timeLimits.schemaPatience).unref();
    try {
      const text = await download(onBytes).finally(() => clearTimeout(impatient));
      return { text, schema: parseSchema(text) };
    } catch (error) {
      if (isFailure(error, "auth_failed")) takeStep("login");
      else if (!isFailure(error, "rate_limited")) await openFormByForm();
      throw error;
    }
  }

  async function fetchSchema(): Promise<(DatedSchema & { text: string }) | undefined> {
    const startedAt = new Date().toISOString();
    let announcedAt = Number.NEGATIVE_INFINITY;
    function progress(bytes: number, totalBytes?: number): void {
      status.loading = { startedAt, bytes, totalBytes };
      if (performance.now() - announcedAt < PROGRESS_EVERY_MS) return;
      announcedAt = performance.now();
      onChange("progress");
    }
    progress(0);
    try {
      const fetched = { ...(await downloadSchema(progress)), fetchedAt: new Date().toISOString() };
      use(fetched);
      status.problem = undefined;
      return fetched;
    } catch (error) {
      status.problem = toProblem(error);
      failedAt = performance.now();
      return undefined;
    } finally {
      status.loading = undefined;
      onChange(status.problem ? "progress" : "loaded");
    }
  }

  function refresh(): Promise<string | undefined> {
    if (loading) return loading;
    const fetching = fetchSchema();
    arrived = fetching.then(() => undefined);
    loading = fetching
      .then((fetched) => (fetched && cacheFile ? cacheSchema(cacheFile, fetched) : undefined))
      .catch((error: Error) => console.error(`The schema could not be cached: ${error.message}`))
      .then(async () => (await fetching)?.text)
      .finally(() => {
        loading = undefined;
      });
    return loading;
  }

  const cached = cacheFile && (await readCachedSchema(cacheFile));
  if (cached) use(cached);
  else void refresh();

  return {
    now: () => catalog,
    status: () => ({ ...status }),
    refresh,
    async include(forms) {
      if (status.loaded?.partial && !(await endsWithin(include(forms), timeLimits.call / 2))) throw stillLoading();
    },
    async get() {
      if (catalog) return catalog;
      if (performance.now() - failedAt > timeLimits.schemaRetry) void refresh();
      await endsWithin(arrived, timeLimits.schemaWait);
      if (catalog) return catalog;
      if (status.problem && !status.loading) throw Failure.from(status.problem);
      if (isThrottled?.()) throw new Failure("rate_limited", localize("tenant.waiting"), "Call again in a minute.");
      throw stillLoading();
    },
  };
}
