import type { SimulatorLoss } from "@/lib/core/status/status";
import type { Database } from "@/lib/core/store/database";
import { openJournal } from "./journal";

/** Marks in the journal the writes that the simulator started without, which are those sent after `keptUntil`. */
export function markLostWrites(
  database: Database,
  { keptUntil, loss }: { keptUntil?: string; loss?: SimulatorLoss },
): SimulatorLoss | undefined {
  const journal = openJournal(database);
  const isLost = keptUntil !== undefined && journal.hasSavedAfter(keptUntil);
  if (isLost) journal.erase(keptUntil);
  return loss ?? (isLost ? { cause: "missing" } : undefined);
}
