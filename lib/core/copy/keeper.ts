import PQueue from "p-queue";
import type { TenantFindings } from "@/lib/core/catalog/findings";
import { type Problem, toProblem } from "@/lib/core/errors/failure";
import { withBatchedReads } from "@/lib/core/odata/batched-reads";
import type { QueryContext } from "@/lib/core/records/query-context";
import { continueFill, finishFill, startFill } from "./fill";
import type { CopyGroup } from "./groups";
import { isDisproved, proveMethod } from "./prove-method";
import { refreshSnapshot } from "./refresh";
import type { GroupState, Snapshot, WrittenKey } from "./state";
import type { TableStore } from "./table-files";

/** `$since` does not tell of old rows that were removed, and may not tell of every change. */
const WHOLE_EVERY_MS = 24 * 3_600_000;
/** A group that takes no more calls than this is read again after any write, which may have reached it. */
const CHEAP_CALLS = 5;

/** Keeps one group filled and fresh. */
export interface Keeper {
  group: CopyGroup;
  state: GroupState;
  /** Why the last reading failed. */
  problem?: Problem;
  /** The snapshot, unless a write has outdated it or `doctor` has disproved its method. It may still have to `catchUp`. */
  usable(): Snapshot | undefined;
  /** Refreshes it by `$since`, or reads it whole. `batched` is for the short readings. */
  refresh(context: QueryContext, batched: QueryContext): Promise<void>;
  /** Takes in the writes that it has not seen. */
  catchUp(batched: QueryContext): Promise<void>;
  /** With `isUnknown`, a row may have been added whose key is not known. */
  noteWrite(rows: WrittenKey[], isUnknown?: boolean): void;
  /** Its files cannot be read. */
  discard(): void;
}

export function isPassing({ kind }: Problem): boolean {
  return ["unavailable", "rate_limited", "bad_response", "auth_failed"].includes(kind);
}

export interface KeeperNeeds {
  findings(): TenantFindings | undefined;
  onChange(): void;
}

export function createKeeper(group: CopyGroup, store: TableStore, { findings, onChange }: KeeperNeeds): Keeper {
  const { folder, signal } = store;
  const state = folder.state.groups[group.name] ?? { writes: 0, written: [], outdatedBy: 0, creating: 0 };
  folder.state.groups[group.name] = state;
  // A snapshot is replaced by one task at a time, or one would lose what the other took in.
  const replacing = new PQueue({ concurrency: 1 });
  let filling: Promise<void> | undefined;
  let isWholeDue = false;

  function update(change: Partial<GroupState>): void {
    signal.throwIfAborted();
    Object.assign(state, change);
    const seen = Math.min(state.snapshot?.writesSeen ?? state.writes, state.fill?.writesSeen ?? state.writes);
    state.written = state.written.filter(({ write }) => write > seen);
    folder.save();
    onChange();
  }

  async function noting(work: () => Promise<void>): Promise<void> {
    try {
      await work();
      keeper.problem = undefined;
    } catch (error) {
      if (signal.aborted) return;
      keeper.problem = toProblem(error);
      if (isPassing(keeper.problem)) return;
      isWholeDue = true;
      if (state.fill) update({ fill: undefined });
    } finally {
      onChange();
    }
  }

  async function readWhole(plain: QueryContext, batched = withBatchedReads(plain.erp)): Promise<void> {
    let calls = state.fill?.calls ?? 0;
    const onExchange: QueryContext["requestOptions"]["onExchange"] = (exchange) => {
      calls++;
      plain.requestOptions.onExchange?.(exchange);
    };
    const context = { ...plain, requestOptions: { ...plain.requestOptions, onExchange } };
    const method = state.fill?.method ?? (await proveMethod({ ...context, erp: batched }, group, findings()));
    const start = state.fill ?? startFill(group, method, state.writes);
    update({ fill: start });
    const fill = await continueFill(context, store, start, (soFar) => {
      keeper.problem = undefined;
      update({ fill: { ...soFar, calls } });
    });
    await folder.using(async () => {
      const snapshot = await finishFill(store, { ...fill, calls });
      await replacing.add(() => update({ snapshot, fill: undefined }));
    });
    isWholeDue = false;
  }

  function takeInChanges(context: QueryContext, isWanted: (snapshot: Snapshot) => boolean): Promise<void> {
    return replacing.add(() =>
      folder.using(async () => {
        const before = keeper.usable();
        if (!before || !isWanted(before)) return;
        const writesSeen = state.writes;
        const written = state.written.filter(({ write }) => write > before.writesSeen);
        const snapshot = await refreshSnapshot(context, store, before, group.forms, written);
        // An outdating write that came meanwhile has a higher number, and so still counts.
        update({ snapshot: { ...snapshot, writesSeen } });
      }),
    );
  }

  const keeper: Keeper = {
    group,
    state,
    usable() {
      const { snapshot, outdatedBy } = state;
      const isSound = snapshot && snapshot.writesSeen >= outdatedBy && !isDisproved(snapshot.method, findings());
      return isSound ? snapshot : undefined;
    },
    async refresh(context, batched) {
      const snapshot = keeper.usable();
      const isRecent = snapshot && Date.now() - Date.parse(snapshot.startedAt) < WHOLE_EVERY_MS;
      if (isRecent && snapshot.method.hasSince && !state.fill && !isWholeDue && !filling) {
        await noting(() => takeInChanges(batched, () => true));
        if (!isWholeDue) return;
      }
      filling ??= noting(async () => {
        await readWhole(group.isCodeTable ? batched : context, batched.erp);
        while (!keeper.usable()) await readWhole(context);
      }).finally(() => {
        filling = undefined;
      });
      return filling;
    },
    async catchUp(batched) {
      const isBehind = ({ writesSeen }: Snapshot): boolean => writesSeen < state.writes;
      if (state.snapshot && isBehind(state.snapshot)) await noting(() => takeInChanges(batched, isBehind));
    },
    noteWrite(rows, isUnknown = false) {
      const write = state.writes + 1;
      const { method, calls = Number.POSITIVE_INFINITY } = state.snapshot ?? {};
      const isOutdated = !(method ?? state.fill?.method)?.hasSince && (isUnknown || calls <= CHEAP_CALLS);
      const written = [...state.written, ...rows.map((row) => ({ ...row, write }))];
      update({ writes: write, written, ...(isOutdated && { outdatedBy: write }) });
    },
    discard: () => update({ snapshot: undefined }),
  };
  if (state.creating > 0) {
    state.creating = 0;
    keeper.noteWrite([], true);
  }
  return keeper;
}
