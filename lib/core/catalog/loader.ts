import { setTimeout as sleep } from "node:timers/promises";
import { TIME_LIMITS, type TimeLimits } from "@/lib/core/env/time-limits";
import { Failure, type Problem, toProblem } from "@/lib/core/errors/failure";
import { localize } from "@/lib/core/text/localize";
import { type Catalog, type CatalogOptions, type CompanyTraits, createCatalog, getTitle } from "./catalog";
import type { Label } from "./form";
import { parseSchema } from "./parse-schema";
import type { Schema } from "./schema";
import { cacheSchema, type DatedSchema, readCachedSchema } from "./schema-cache";
import { createFormSearch, type FormSearch } from "./search";

export interface CatalogStatus {
  /** Set once there is a schema to work with, fresh or cached. */
  loaded?: { forms: number; fetchedAt: string };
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
  status(): CatalogStatus;
  /** Gives the schema as it came, or nothing if `status` has a problem. That leaves the loaded catalogue in place. */
  refresh(): Promise<string | undefined>;
}

export interface LoaderOptions {
  /** The built-in simulator's schema is not cached: it comes at once, and changes with the flags. */
  cacheFile?: string;
  timeLimits?: TimeLimits;
  download(onBytes: (bytes: number, totalBytes: number | undefined) => void): Promise<string>;
  onChange(change: "progress" | "loaded"): void;
}

const PROGRESS_EVERY_MS = 500;

export async function openCatalog({
  cacheFile,
  timeLimits = TIME_LIMITS,
  download,
  onChange,
}: LoaderOptions): Promise<CatalogLoader> {
  const status: CatalogStatus = {};
  let catalog: LoadedCatalog | undefined;
  let loading: Promise<string | undefined> | undefined;
  let arrived = Promise.resolve();
  let failedAt = Number.NEGATIVE_INFINITY;

  function use({ schema, fetchedAt }: DatedSchema): void {
    catalog = searchableCatalog(schema);
    status.loaded = { forms: schema.sets.size, fetchedAt };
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
      const text = await download(progress);
      const fetched = { text, schema: parseSchema(text), fetchedAt: new Date().toISOString() };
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
    async get() {
      if (catalog) return catalog;
      if (performance.now() - failedAt > timeLimits.schemaRetry) void refresh();
      const waiting = new AbortController();
      await Promise.race([arrived, sleep(timeLimits.schemaWait, undefined, { signal: waiting.signal })]);
      waiting.abort();
      if (catalog) return catalog;
      if (status.problem && !status.loading) throw Failure.from(status.problem);
      throw new Failure("unavailable", localize("errors.schemaLoading"), "It can take a minute. Call again shortly.");
    },
  };
}
