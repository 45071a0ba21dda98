import type { Changes } from "./changes";
import type { ActivityLog } from "./log";
import type { LogEvent } from "./revisions";

// Keeps tunnels from closing an idle stream, and finds out that a browser is gone.
const HEARTBEAT_MS = 15_000;

/**
 * Server-sent events: all that changed in the log after a revision, and the topics that change from now on. Changes are
 * read from the log when the reader is ready for them, so a slow reader costs no memory and misses nothing.
 */
export function eventStream(
  log: ActivityLog,
  changes: Changes,
  after: number,
  show = (event: LogEvent): LogEvent | undefined => event,
): ReadableStream<Uint8Array> {
  const encoder = new TextEncoder();
  // The response's headers wait for the first chunk.
  const due = new Set([": open\nretry: 1000\n\n"]);
  let sent = Math.min(after, log.revision());
  let wake = (): void => undefined;
  function queue(text: string): void {
    due.add(text);
    wake();
  }
  const heartbeat = setInterval(() => queue(": alive\n\n"), HEARTBEAT_MS);
  const stops = [log.listen(() => wake()), changes.listen((topic) => queue(`event: changed\ndata: ${topic}\n\n`))];
  let end = (): void => undefined;
  function stopListening(): void {
    clearInterval(heartbeat);
    changes.closed.removeEventListener("abort", end);
    for (const stop of stops) stop();
  }

  return new ReadableStream({
    start(controller) {
      end = () => {
        stopListening();
        controller.close();
      };
      changes.closed.addEventListener("abort", end);
    },
    async pull(controller) {
      if (due.size === 0 && sent >= log.revision()) {
        await new Promise<void>((resolve) => {
          wake = resolve;
        });
      }
      if (changes.closed.aborted) return;
      const changed = log.changedAfter(sent);
      sent = changed.at(-1)?.data.revision ?? log.revision();
      const events = changed
        .flatMap((logged) => show(logged) ?? [])
        .map(({ event, data }) => `id: ${data.revision}\nevent: ${event}\ndata: ${JSON.stringify(data)}\n\n`);
      controller.enqueue(encoder.encode([...due, ...events].join("")));
      due.clear();
    },
    cancel: stopListening,
  });
}
