import type { ActivityLog } from "@/lib/core/activity/log";
import type { Converters, ProxiedConverter, Sample } from "./converter-plan";

/** The converter for scenarios: a real process behind the real proxy, with a loopback listener as the other host. */
export function openConverters(activity: ActivityLog, sample: Sample): Converters {
  let last: Promise<ProxiedConverter | undefined> = Promise.resolve(undefined);
  const close = async (): Promise<void> => (await last)?.close();
  return {
    start(plan) {
      const starting = close().then(async () =>
        (await import("./launch-converter")).launchConverter(activity, sample, plan),
      );
      last = starting.catch(() => undefined);
      return starting;
    },
    close,
  };
}
