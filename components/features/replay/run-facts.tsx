import type { ReactNode } from "react";
import { useFormatter, useTranslations } from "use-intl";
import bar from "@/components/shell/top-bar.module.css";
import type { Recording } from "@/lib/features/replay/recording";

export function SourceBadge({ source }: Pick<Recording, "source">): ReactNode {
  const t = useTranslations("replay.source");
  const kind = source.simulated ? "simulated" : "live";
  return (
    <span className={bar.badge} data-source={kind}>
      {t(kind)}
    </span>
  );
}

/** Always with its date, since a replay is filmed and seen on other days. */
export function RunTime({ at }: { at: string }): ReactNode {
  const format = useFormatter();
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  return (
    <time dateTime={at}>
      {format.dateTime(new Date(at), { timeZone, hourCycle: "h23", timeStyle: "short", dateStyle: "medium" })}
    </time>
  );
}
