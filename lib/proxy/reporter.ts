import type { ProxyReport, Reporter } from "@/lib/core/manifest/report";
import type { Batch } from "./panel-entries";

type Entry = Batch["reports"][number];

const GATHER_MS = 100;
const MOST_WAITING = 1000;
const LONGEST_VALUE = 100_000;

function bounded(value: unknown): unknown {
  const json = JSON.stringify(value) ?? "";
  return json.length > LONGEST_VALUE ? `${json.slice(0, LONGEST_VALUE)}…` : value;
}

function formatLines({ event, tool, findings }: ProxyReport): string[] {
  return findings.map(({ kind, stopped, detail, differences }) => {
    const facts = JSON.stringify({ event, tool: tool || undefined, detail, differences });
    return `${stopped ? "Stopped" : "Warning"}: ${kind} ${facts}`;
  });
}

/**
 * Prints findings, and sends reports to the panel in batches, so that no call waits for it. `deliver` gives each
 * report's id in the log. What it cannot deliver, as when no app runs, is dropped.
 */
export function createReporter(
  deliver: (reports: Entry[]) => Promise<number[]>,
  print: (line: string) => void,
): { report: Reporter; flush(): Promise<void> } {
  const due = new Set<Entry>();
  let timer: NodeJS.Timeout | undefined;
  let sending = Promise.resolve();

  async function send(): Promise<void> {
    const entries = [...due];
    due.clear();
    if (entries.length === 0) return;
    const batch = entries.map((entry) => ({
      ...entry,
      arguments: bounded(entry.arguments),
      result: bounded(entry.result),
    }));
    const ids = await deliver(batch).catch(() => []);
    for (const [index, entry] of entries.entries()) entry.call = ids[index] ?? entry.call;
  }

  function flush(): Promise<void> {
    clearTimeout(timer);
    timer = undefined;
    sending = sending.then(send);
    return sending;
  }

  return {
    flush,
    report(first) {
      const entry: Entry = { ...first };
      function update(change: Partial<ProxyReport>): void {
        for (const line of formatLines(Object.assign(entry, change))) print(line);
        if (due.size < MOST_WAITING || entry.call) due.add(entry);
        timer ??= setTimeout(flush, GATHER_MS);
      }
      update({});
      return update;
    },
  };
}
