import { CalendarRange, Dices, EyeOff, Hourglass, Inbox, Pin, SearchX, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { useLocale, useTranslations } from "use-intl";
import { useRetry } from "@/components/api/status";
import { Button } from "@/components/ui/button";
import { Loading } from "@/components/ui/loading";
import { Notice } from "@/components/ui/notice";
import { ProblemNotice } from "@/components/ui/problem-notice";
import styles from "@/components/viewer/grid/form-view.module.css";
import { formPathId } from "@/lib/core/catalog/address";
import type { Commands } from "./state/command";
import { showsRemarks } from "./state/remark";
import type { FormController } from "./state/use-form-controller";
import { widen } from "./state/use-recent";
import { useUnchangedFor } from "./state/use-unchanged-for";
import { atRow } from "./state/view-state";
import { UnmatchedValues } from "./unmatched-values";

const SLOW_MS = 5000;

/** What must be said of the rows that are on the screen. */
export function RowsBars({ controller }: { controller: FormController }): ReactNode {
  const t = useTranslations("form.rows");
  const language = useLocale();
  const tenant = useTranslations("tenant");
  const { form, loaded, shown, cursor, editing, recent, update } = controller;
  const retry = useRetry();
  const shortfall = loaded.lastPage?.next_cursor ? undefined : loaded.lastPage?.shortfall;
  const failed = shown.rows.length > 0 && loaded.error ? loaded : shown;
  const backToList = (): void => {
    const isListed = shown.numberOf(cursor.index) !== undefined || controller.viewState.newRow;
    if (isListed || editing.leave())
      update((now) => ({ ...(isListed ? now : atRow(now, undefined)), revealed: undefined, focus: true }));
  };
  const dismiss = <Button onPress={backToList}>{t("backToList")}</Button>;
  const earlier = <Button onPress={() => editing.leave() && update(widen)}>{tenant("earlier")}</Button>;
  const withheld = (controller.view === "list" ? controller.columns.shown.map(({ field }) => field) : form.fields)
    .filter(({ name }) => loaded.lastPage?.withheld?.includes(name))
    .map(({ label }) => label[language])
    .join(", ");
  return (
    <>
      {form.filler && <Notice layout="bar" icon={Dices} title={t("filler", { form: form.title[language] })} />}
      {recent && !controller.viewState.draft && (
        <Notice layout="bar" icon={CalendarRange} title={tenant("recent", { days: recent.days })} actions={earlier} />
      )}
      {withheld && (
        <Notice
          layout="bar"
          tone="warning"
          icon={EyeOff}
          title={tenant("withheld", { form: form.title[language], fields: withheld })}
        />
      )}
      {failed.error && <ProblemNotice layout="bar" problem={failed.error} onRetry={() => retry(failed.retry)} />}
      {shortfall && (
        <Notice layout="bar" tone="warning" icon={TriangleAlert} title={t("incomplete")}>
          {t(`shortfall.${shortfall}`)}
        </Notice>
      )}
      {shown.gathered > 0 && (
        <Notice layout="bar" icon={Pin} title={t("gathered", { count: shown.gathered })} actions={dismiss}>
          {shown.absent > 0 && t("absentToo", { count: shown.absent })}
        </Notice>
      )}
      {shown.gathered === 0 && shown.absent > 0 && (
        <Notice
          layout="bar"
          tone="warning"
          icon={SearchX}
          title={t("absent", { count: shown.absent })}
          actions={dismiss}
        />
      )}
    </>
  );
}

/** Below the rows, so that the cursor's row does not move. */
export function CursorRowBar({ controller: { shown, viewState, where } }: { controller: FormController }): ReactNode {
  const t = useTranslations("form.rows");
  if (viewState.newRow || viewState.draft || shown.absent > 0 || !shown.settled) return null;
  if (shown.cursorRow === "gone") return <Notice layout="bar" tone="warning" icon={SearchX} title={t("gone")} />;
  const isOutside = shown.cursorRow === "kept" && (where.length > 0 || viewState.sort);
  return isOutside && <Notice layout="bar" icon={Pin} title={t("kept")} />;
}

function Reason({ controller, commands }: { controller: FormController; commands: Commands }): ReactNode {
  const t = useTranslations("form.rows");
  const { loaded, where, formPath } = controller;
  const retry = useRetry();
  const slow = useUnchangedFor(SLOW_MS, JSON.stringify([formPathId(formPath), where]));
  const button = ({ label, run }: Commands["query"]): ReactNode => run && <Button onPress={run}>{label}</Button>;

  if (controller.faults.length > 0)
    return <Notice icon={SearchX} title={t("notRun")} actions={button(commands.query)} />;
  if (loaded.error) return <ProblemNotice problem={loaded.error} onRetry={() => retry(loaded.retry)} />;
  if (!controller.shown.settled || loaded.lastPage?.next_cursor || (controller.recent && loaded.lastPage?.complete)) {
    if (!slow) return <Loading />;
    return (
      <Notice icon={Hourglass} title={t("slow")} actions={button(commands.query)}>
        {t("slowAdvice")}
      </Notice>
    );
  }
  if (!loaded.lastPage?.complete)
    return <Notice icon={SearchX} title={t("noneRead")} actions={button(commands.query)} />;
  if (where.length > 0) {
    return (
      <Notice icon={SearchX} title={t("noMatch")} actions={button(commands.clearQuery)}>
        <UnmatchedValues controller={controller} />
      </Notice>
    );
  }
  return <Notice icon={Inbox} title={t("empty")} actions={!controller.editing.lock && button(commands.newRow)} />;
}

/** Why there are no rows: a wait, a failure and an empty form must never look alike. */
export function NoRows({ controller, commands }: { controller: FormController; commands: Commands }): ReactNode {
  const hasRows = controller.view === "list" ? controller.shown.rows.length > 0 : controller.cursor.row !== undefined;
  // A single row that does not exist yet shows as blank fields to type in.
  const isBlank =
    (controller.form.single || showsRemarks(controller)) && controller.shown.settled && !controller.editing.lock;
  if (hasRows || isBlank || controller.viewState.draft) return null;
  return (
    <div className={styles.noRows}>
      <Reason controller={controller} commands={commands} />
    </div>
  );
}
