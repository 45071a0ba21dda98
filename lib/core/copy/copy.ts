import { setMaxListeners } from "node:events";
import type { Definitions } from "@/lib/core/analysis/definitions";
import { createEngine, ENGINE_LIMITS } from "@/lib/core/analysis/engine";
import type { TableCopy } from "@/lib/core/analysis/table-copy";
import type { Catalog } from "@/lib/core/catalog/catalog";
import { toMilliseconds } from "@/lib/core/input/duration";
import { withBatchedReads } from "@/lib/core/odata/batched-reads";
import { withDeadline } from "@/lib/core/odata/deadline";
import type { Erp, RequestOptions } from "@/lib/core/odata/erp";
import { isErpFailure } from "@/lib/core/odata/errors";
import { createCursorStore } from "@/lib/core/records/cursors";
import type { QueryContext } from "@/lib/core/records/query-context";
import { createRowCap } from "@/lib/core/records/row-cap";
import { createAnswers, type RunningCopy } from "./answers";
import { openFolder } from "./folder";
import { listGroups } from "./groups";
import { createKeeper, isPassing, type Keeper, type KeeperNeeds } from "./keeper";
import type { CopySettings } from "./settings";
import { type CopyStatus, describeGroup } from "./status";
import { findWrittenRows } from "./written-rows";

/** Some of a tenant's forms on disk, from which reports and SQL are answered. Nothing else reads it. */
export interface LocalCopy extends TableCopy {
  status(): Promise<CopyStatus>;
  /** Settles once all is filled or refreshed, or has failed. It also starts a copy that was erased. */
  refresh(): Promise<void>;
  /** Removes every row from the disk. With `isStopped` it stays empty until `refresh`; otherwise it fills anew. */
  erase(isStopped: boolean): void;
  /** Sends a write, and notes which rows to read again before the next answer. */
  write: Erp["write"];
  /** Makes the next answer ask Priority what has changed. */
  markBehind(): void;
  close(): void;
}

export interface CopyNeeds extends KeeperNeeds {
  settings: CopySettings;
  folder: string;
  /** What a copy on disk must have been made for, to be used. */
  owner: string;
  erp: Erp;
  /** What people see. A role's narrower view is applied when it asks. */
  catalog: { get(): Promise<Catalog> };
  definitions(): Definitions;
}

const FORMAT = 1;
const RETRY_MS = 60_000;
/** For one request, with its wait for a spare call. */
const REQUEST_MS = 10 * 60_000;
const FILE_LIMITS = { ...ENGINE_LIMITS, timeMs: 20 * 60_000, characters: Number.MAX_SAFE_INTEGER };

interface Running extends RunningCopy {
  catalog: Catalog;
  refresh(keepers: Keeper[]): Promise<void>;
}

export function openCopy({ settings, erp, ...needs }: CopyNeeds): LocalCopy {
  const { onChange } = needs;
  const folder = openFolder(needs.folder, `${FORMAT} ${needs.owner}`);
  const { state } = folder;
  const everyMs = toMilliseconds(settings.every);
  const patientErp: Erp = {
    ...erp,
    read: (request, options) =>
      withDeadline(REQUEST_MS, options.signal, (signal) => erp.read(request, { ...options, signal })),
  };
  let stopping = new AbortController();
  let opening: Promise<Running> | undefined;
  let running: Running | undefined;
  let timers: NodeJS.Timeout[] = [];
  let refreshes = 0;
  let refreshCalls: number | undefined;

  function open(catalog: Catalog, signal: AbortSignal): Running {
    signal.throwIfAborted();
    setMaxListeners(0, signal);
    const store = { folder, signal, engine: createEngine(FILE_LIMITS) };
    signal.addEventListener("abort", store.engine.close);
    const groups = listGroups(catalog, needs.definitions(), settings.forms);
    for (const name of Object.keys(state.groups))
      if (!groups.some((one) => one.name === name)) delete state.groups[name];
    const keepers = groups.map((group) => createKeeper(group, store, needs));
    const shared = { catalog, cursors: createCursorStore()("copy"), rowCap: createRowCap() };

    function createContexts(spare: boolean, onCall?: () => void): [QueryContext, batched: QueryContext] {
      const onExchange: RequestOptions["onExchange"] = ({ bytes }) => {
        if (!signal.aborted) state.cost = { calls: state.cost.calls + 1, bytes: state.cost.bytes + bytes };
        onCall?.();
      };
      const context = { ...shared, erp: patientErp, requestOptions: { signal, urgent: false, spare, onExchange } };
      return [context, { ...context, erp: withBatchedReads(patientErp) }];
    }

    async function refresh(some: Keeper[]): Promise<void> {
      let calls = 0;
      const contexts = createContexts(true, () => calls++);
      refreshes++;
      onChange();
      await Promise.allSettled(some.map((keeper) => keeper.refresh(...contexts)));
      refreshes--;
      if (signal.aborted) return;
      if (some === keepers) refreshCalls = calls;
      await folder.using(async () => onChange());
    }

    async function catchUp(some: Keeper[]): Promise<void> {
      const [, batched] = createContexts(false);
      await Promise.allSettled(some.map((keeper) => keeper.catchUp(batched)));
    }
    running = { store, keepers, catalog, refresh, catchUp };
    return running;
  }

  function whenOpen(): Promise<Running> {
    const { signal } = stopping;
    opening ??= needs.catalog.get().then(
      (catalog) => open(catalog, signal),
      (error: unknown) => {
        opening = undefined;
        throw error;
      },
    );
    return opening;
  }

  /** While the schema cannot be read, the app says so itself, and the next turn tries again. */
  function inBackground(choose: (keepers: Keeper[]) => Keeper[]): void {
    whenOpen()
      .then(({ keepers, refresh }) => (choose(keepers).length > 0 ? refresh(choose(keepers)) : undefined))
      .catch(() => undefined);
  }

  const isUnfinished = ({ usable, problem, state: { fill } }: Keeper): boolean =>
    problem ? isPassing(problem) : !usable() || fill !== undefined;
  const isOld = ({ state: { snapshot } }: Keeper): boolean => Date.now() - Date.parse(snapshot?.asOf ?? "") >= everyMs;

  function start(): void {
    timers = [
      setInterval(() => inBackground((all) => all), everyMs).unref(),
      setInterval(() => inBackground((all) => all.filter(isUnfinished)), RETRY_MS).unref(),
    ];
    inBackground((all) => all.filter((keeper) => isUnfinished(keeper) || isOld(keeper)));
  }

  function stop(): void {
    timers.forEach(clearInterval);
    stopping.abort();
    running = undefined;
  }

  function noteWrite(path: string, bodies: unknown[], isUnknown = false): void {
    const written = /^\w+/.exec(path)?.[0] ?? "";
    for (const keeper of running?.keepers ?? []) {
      const { forms, isCodeTable } = keeper.group;
      if (isCodeTable && !forms.includes(written)) continue;
      const known = forms.filter((form) => running?.catalog.names.includes(form));
      const rows = known.flatMap((form) => (running ? findWrittenRows(running.catalog.form(form), path, bodies) : []));
      keeper.noteWrite(rows, isUnknown && forms.includes(written));
    }
  }

  /** A full disk must not turn a write that Priority saved into a failure. */
  function noteSafely(path: string, bodies: unknown[], isUnknown?: boolean): void {
    try {
      noteWrite(path, bodies, isUnknown);
    } catch {
      for (const { state } of running?.keepers ?? []) state.outdatedBy = ++state.writes;
    }
  }

  function afterWrite(path: string, bodies: unknown[], isUnknown?: boolean): void {
    noteSafely(path, bodies, isUnknown);
    if (running) inBackground((all) => all.filter(isUnfinished));
  }

  if (!state.isStopped) start();
  return {
    ...createAnswers(() => running),
    markBehind: () => afterWrite("", []),
    async write(request, options) {
      const { method, path, body } = request;
      if (!state.isStopped) await whenOpen().catch(() => undefined);
      const group = method === "POST" ? running?.keepers.find(({ group }) => group.forms.includes(path)) : undefined;
      if (group) group.state.creating++;
      // Before it is sent too, in case the app is killed while it is under way.
      noteSafely(path, [body]);
      let answer: unknown;
      let isRefused = false;
      try {
        answer = await erp.write(request, options);
        return answer;
      } catch (error) {
        isRefused = isErpFailure(error) && error.delivery === "not_sent";
        throw error;
      } finally {
        if (group) group.state.creating--;
        // Priority can save a header and then refuse its lines.
        afterWrite(path, [body, answer], group && !answer && !isRefused);
      }
    },
    async status() {
      const copy = state.isStopped ? undefined : await whenOpen();
      return {
        everyMs,
        isStopped: state.isStopped,
        isRefreshing: refreshes > 0,
        cost: state.cost,
        refreshCalls,
        groups: copy?.keepers.map((keeper) => describeGroup(copy.catalog, keeper)) ?? [],
      };
    },
    async refresh() {
      if (state.isStopped) {
        state.isStopped = false;
        folder.save();
        start();
      }
      const { keepers, refresh } = await whenOpen();
      await refresh(keepers);
    },
    erase(isStopped) {
      stop();
      [stopping, opening, refreshCalls] = [new AbortController(), undefined, undefined];
      state.isStopped ||= isStopped;
      folder.erase();
      if (!state.isStopped) start();
      onChange();
    },
    close() {
      stop();
      folder.close();
    },
  };
}
