import type { ReactNode } from "react";
import { useFormatter } from "use-intl";

/** When something happened, by the viewer's own clock. Today's date is left out unless `dated`, as in what is filmed. */
export function Moment({ at, dated }: { at: string; dated?: boolean }): ReactNode {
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
        dateStyle: today && !dated ? undefined : "medium",
      })}
    </time>
  );
}
