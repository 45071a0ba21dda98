import { once } from "node:events";
import { isDeepStrictEqual } from "node:util";
import { LRUCache } from "lru-cache";
import type { PlannedRead } from "@/lib/core/analysis/plan";
import type { TablePlan } from "@/lib/core/analysis/table";
import type { CopiedTable, TableCopy } from "@/lib/core/analysis/table-copy";
import type { Value } from "@/lib/core/catalog/address";
import { Failure, isFailure } from "@/lib/core/errors/failure";
import { localize } from "@/lib/core/text/localize";
import type { Keeper } from "./keeper";
import { findSources, type ListValues, readValues, selectTable } from "./select-table";
import type { TableStore } from "./table-files";

/** The copy while it runs. */
export interface RunningCopy {
  store: TableStore;
  keepers: Keeper[];
  catchUp(keepers: Keeper[]): Promise<void>;
}

const MOST_VALUES = 500_000;

async function unlessAborted(work: Promise<void>, signal: AbortSignal): Promise<void> {
  const done = new AbortController();
  if (!signal.aborted) await Promise.race([work, once(signal, "abort", done)]).finally(() => done.abort());
  if (signal.aborted) throw new Failure("unavailable", localize("copy.behind"), "Call again in a moment.");
}

/** Gives analysis its tables from whichever copy is running, if any. */
export function createAnswers(current: () => RunningCopy | undefined): TableCopy {
  const values = new LRUCache<string, Value[]>({ maxSize: MOST_VALUES, sizeCalculation: ({ length }) => length + 100 });

  function findKeeper(plan: TablePlan): Keeper | undefined {
    return current()?.keepers.find((keeper) => {
      const snapshot = keeper.usable();
      return snapshot && findSources(keeper.group, snapshot, plan);
    });
  }

  async function select(
    store: TableStore,
    keeper: Keeper,
    plan: TablePlan,
    writes: number,
  ): Promise<CopiedTable | undefined> {
    const snapshot = keeper.usable();
    const sources = snapshot && snapshot.writesSeen >= writes && findSources(keeper.group, snapshot, plan);
    if (!sources) return undefined;
    const listValues: ListValues = async (table, column) => {
      const id = `${table.file} ${column.name}`;
      const list = values.get(id) ?? (await readValues(store, table, column));
      values.set(id, list);
      return list;
    };
    const { asOf, startedAt: readWholeAt } = snapshot;
    return { ...(await selectTable(store, sources, plan, listValues)), asOf, readWholeAt };
  }

  return {
    holds: (plan) => findKeeper(plan) !== undefined,
    isProved(proof) {
      const snapshot = current()
        ?.keepers.find(({ group }) => isDeepStrictEqual(group.proof, proof))
        ?.usable();
      return snapshot && snapshot.method.flat !== undefined;
    },
    async use(reads, signal, work) {
      const copy = current();
      const wanted = reads.flatMap((read) => {
        const keeper = findKeeper(read.plan);
        return keeper ? { read, keeper, writes: keeper.state.writes } : [];
      });
      if (!copy || wanted.length < reads.length) return undefined;
      const keepers = [...new Set(wanted.map(({ keeper }) => keeper))];
      await unlessAborted(copy.catchUp(keepers), signal);
      try {
        return await copy.store.folder.using(async () => {
          const tables = new Map<PlannedRead, CopiedTable>();
          for (const { keeper, read, writes } of wanted) {
            const table = await select(copy.store, keeper, read.plan, writes);
            if (!table) return undefined;
            tables.set(read, table);
          }
          return work(tables);
        });
      } catch (error) {
        // It was erased meanwhile.
        if (copy.store.signal.aborted && !signal.aborted) return undefined;
        if (!isFailure(error, "storage_failed")) throw error;
        for (const keeper of keepers) keeper.discard();
        return undefined;
      }
    },
  };
}
