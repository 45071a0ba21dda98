import type { ReactNode } from "react";
import { useFormatter } from "use-intl";

/** When something happened, by the viewer's own clock, with the date unless that is today. */
export function Moment({ at }: { at: string }): ReactNode {
  const format = useFormatter();
  const moment = new Date(at);
  const today = moment.toDateString() === new Date().toDateString();
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  return (
    <time dateTime={at}>
      {format.dateTime(moment, {
        timeZone,
        hourCycle: "h23",
        timeStyle: "short",
        dateStyle: today ? undefined : "medium",
      })}
    </time>
  );
}
