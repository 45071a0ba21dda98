import type { Database } from "@/lib/core/store/database";
import type { Availability } from "./form";

/** What calls have shown about which forms are open for the API. */
export interface AvailabilityLog {
  of(form: string): Availability;
  /** Returns whether this is news. */
  record(form: string, state: Availability): boolean;
}

export function openAvailabilityLog(database: Database): AvailabilityLog {
  const rows = database.all<{ form: string; state: Availability }>("SELECT form, state FROM availability");
  const known = new Map(rows.map(({ form, state }) => [form, state]));
  return {
    of: (form) => known.get(form) ?? "unknown",
    record(form, state) {
      if (known.get(form) === state) return false;
      known.set(form, state);
      database.run("INSERT OR REPLACE INTO availability VALUES (?, ?, ?)", form, state, new Date().toISOString());
      return true;
    },
  };
}
