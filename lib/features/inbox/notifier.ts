import { setTimeout as sleep } from "node:timers/promises";
import type { Env } from "@/lib/core/env/env";
import { isFailure } from "@/lib/core/errors/failure";
import { networkFetch } from "@/lib/core/network/fetch";
import { readNetwork } from "@/lib/core/network/network";
import { withDeadline } from "@/lib/core/odata/deadline";
import type { Services } from "@/lib/core/services";
import { keyValueStore } from "@/lib/core/store/key-value-store";
import type { Localized } from "@/lib/core/text/language";
import { localize } from "@/lib/core/text/localize";
import { decisionLink } from "@/lib/core/writes/link";
import type { Write } from "@/lib/core/writes/write";
import { SCRIPT } from "@/lib/features/scenarios/player-state";

export type NotifierNeeds = Pick<Services, "writes" | "profile" | "access" | "database"> & { env: Env };

export interface Notifier {
  /** Why somebody has not been told of a write that waits. */
  trouble(): Localized | undefined;
  close(): Promise<void>;
}

const ANSWER_MS = 10_000;
const RETRY_MS = { first: 1000, longest: 60_000 };

/**
 * Tells `notify_url` of each write that waits, and tries again for as long as it waits, through a restart too. A
 * scenario's writes are nobody's to decide.
 */
export function startNotifier({ writes, profile, access, database, env }: NotifierNeeds, url: string): Notifier {
  const told = keyValueStore<string[]>(database, "notified");
  const stop = new AbortController();
  let trouble: Localized | undefined;
  let work: Promise<void> | undefined;

  const findUntold = (): Write | undefined => {
    const ids = told.get() ?? [];
    return writes.pending().find(({ id, holder }) => holder !== SCRIPT && !ids.includes(id));
  };

  async function tell({ id, expiresAt }: Write): Promise<Localized | undefined> {
    const link = decisionLink(access, id);
    const text = localize("inbox.notice", { link })[profile.branding.language];
    const request = {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ text, link, expires_at: expiresAt }),
      redirect: "manual",
    } as const;
    const response = await withDeadline(ANSWER_MS, stop.signal, (signal) =>
      networkFetch(url, { ...request, signal }, readNetwork(env)),
    );
    await response.body?.cancel();
    if (!response.ok) return localize("inbox.notify.refused", { status: response.status });
    const waiting = writes.pending().map((write) => write.id);
    told.set([...(told.get() ?? []), id].filter((one) => waiting.includes(one)));
    return undefined;
  }

  // The address may hold a secret, so no error's own words are shown.
  const explain = (error: unknown): Localized =>
    (isFailure(error) && error.localizedMessage) || localize("inbox.notify.unreachable");

  async function tellAll(): Promise<void> {
    const wait = (ms: number): Promise<void> => sleep(ms, undefined, { signal: stop.signal, ref: false });
    try {
      let pause = RETRY_MS.first;
      await wait(0);
      for (let write = findUntold(); write; write = findUntold()) {
        trouble = await tell(write).catch(explain);
        await wait(trouble ? pause : 0);
        pause = trouble ? Math.min(pause * 2, RETRY_MS.longest) : RETRY_MS.first;
      }
    } catch (error) {
      if (!stop.signal.aborted) console.error(error);
    }
    // With nothing awaited since the last look, so that no new request falls in between.
    [work, trouble] = [undefined, undefined];
  }

  function wake(): void {
    work ??= tellAll();
  }

  writes.watch(({ status }) => status === "pending_approval" && wake());
  wake();
  return {
    trouble: () => trouble && findUntold() && trouble,
    async close() {
      stop.abort();
      await work;
    },
  };
}
