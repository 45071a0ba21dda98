import { parseDate } from "@internationalized/date";
import { ChevronLeft, ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { Calendar, CalendarCell, CalendarGrid, Heading } from "react-aria-components";
import { useTranslations } from "use-intl";
import { IconButton } from "@/components/ui/button";
import type { Field } from "@/lib/core/catalog/form";
import { formatValue } from "@/lib/core/display/value";
import { readDateTime } from "@/lib/core/entry/date";
import styles from "./day-picker.module.css";

interface Props {
  field: Field;
  text: string;
  onChoose(text: string): void;
}

/** Takes and gives text as it is typed in a field. A time of day that was there stays. */
export function DayPicker({ field: { monthFirst }, text, onChoose }: Props): ReactNode {
  const t = useTranslations("lookup.calendar");
  const reading = readDateTime(text, monthFirst);
  const moment = "value" in reading ? reading.value : "";
  return (
    <Calendar
      className={styles.calendar}
      aria-label={t("label")}
      autoFocus
      firstDayOfWeek="sun"
      value={moment ? parseDate(moment.slice(0, 10)) : null}
      onChange={(day) => onChoose(formatValue({ type: "datetime", monthFirst }, day.toString() + moment.slice(10)))}
    >
      <div className={styles.head}>
        <IconButton slot="previous" icon={ChevronLeft} label={t("previous")} mirrored />
        <Heading />
        <IconButton slot="next" icon={ChevronRight} label={t("next")} mirrored />
      </div>
      <CalendarGrid>{(day) => <CalendarCell date={day} className={styles.day} />}</CalendarGrid>
    </Calendar>
  );
}
