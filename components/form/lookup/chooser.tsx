import { CalendarDays, ChevronDown } from "lucide-react";
import { type ReactNode, type SyntheticEvent, useRef } from "react";
import { Button, Popover } from "react-aria-components";
import { useLocale, useTranslations } from "use-intl";
import { closeChooser, hasCalendar, putChoice, textIn, useLookup } from "@/components/form/state/choosing";
import type { FormController } from "@/components/form/state/use-form-controller";
import menu from "@/components/ui/menu.module.css";
import type { Field } from "@/lib/core/catalog/form";
import { ChooseList } from "./choose-list";
import styles from "./chooser.module.css";
import { DayPicker } from "./day-picker";

/** React passes a popover's events on to the cell that it hangs from, which would take them for its own. */
const contain = (event: SyntheticEvent): void => event.stopPropagation();

/** The button at the end of a field that has a choose list or a calendar, and what it opens. */
export function Chooser({ controller, field }: { controller: FormController; field: Field }): ReactNode {
  const t = useTranslations("lookup");
  const language = useLocale();
  const cell = useRef<HTMLSpanElement>(null);
  const lookup = useLookup(controller, field);
  if (!lookup && !hasCalendar(controller, field)) return null;

  const label = t("choose", { field: field.label[language] });
  const choose = (value: string): void => {
    closeChooser(controller);
    putChoice(controller, field, value);
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only keeps events in
    <span className={styles.chooser} onKeyDown={contain} onDoubleClick={contain} onFocus={contain}>
      <span ref={cell} className={styles.anchor} />
      <Button
        className={styles.opener}
        aria-label={label}
        aria-haspopup="dialog"
        excludeFromTabOrder
        preventFocusOnPress
        onPress={() => controller.update((now) => ({ ...now, field: field.name, choosing: "narrowed" }))}
      >
        {lookup ? <ChevronDown /> : <CalendarDays />}
      </Button>
      {controller.viewState.choosing && field === controller.field && (
        <Popover
          className={menu.popover}
          aria-label={label}
          triggerRef={cell}
          placement="bottom start"
          offset={2}
          isOpen
          onOpenChange={() => closeChooser(controller)}
        >
          {lookup ? (
            <ChooseList controller={controller} field={field} lookup={lookup} onChoose={choose} />
          ) : (
            <DayPicker field={field} text={textIn(controller, field)} onChoose={choose} />
          )}
        </Popover>
      )}
    </span>
  );
}
