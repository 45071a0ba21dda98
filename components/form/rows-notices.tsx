import { CalendarRange, Dices, EyeOff, Hourglass, Inbox, Pin, SearchX, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { useLocale, useTranslations } from "use-intl";
import { useRetry } from "@/components/api/status";
import { Button } from "@/components/ui/button";
import { Loading } from "@/components/ui/loading";
import { Notice } from "@/components/ui/notice";
import { ProblemNotice } from "@/components/ui/problem-notice";
import styles from "@/components/viewer/grid/level.module.css";
import { placeId } from "@/lib/core/catalog/address";
import type { Commands } from "./state/command";
import { atRow } from "./state/level";
import { showsRemarks } from "./state/remark";
import type { FormController } from "./state/use-pane";
import { widen } from "./state/use-recent";
import { useUnchangedFor } from "./state/use-unchanged-for";
import { UnmatchedValues } from "./unmatched-values";

const SLOW_MS = 5000;

/** What must be said of the rows that are on the screen. */
export function RowsBars({ pane }: { pane: FormController }): ReactNode {
  const t = useTranslations("form.rows");
  const language = useLocale();
  const tenant = useTranslations("tenant");
  const { form, loaded, shown, cursor, editing, recent, update } = pane;
  const retry = useRetry();
  const shortfall = loaded.lastPage?.next_cursor ? undefined : loaded.lastPage?.shortfall;
  const failed = shown.rows.length > 0 && loaded.error ? loaded : shown;
  const backToList = (): void => {
    const isListed = shown.numberOf(cursor.index) !== undefined || pane.level.newRow;
    if (isListed || editing.leave())
      update((now) => ({ ...(isListed ? now : atRow(now, undefined)), revealed: undefined, focus: true }));
  };
  const dismiss = <Button onPress={backToList}>{t("backToList")}</Button>;
  const earlier = <Button onPress={() => editing.leave() && update(widen)}>{tenant("earlier")}</Button>;
  const withheld = (pane.view === "list" ? pane.columns.shown.map(({ field }) => field) : form.fields)
    .filter(({ name }) => loaded.lastPage?.withheld?.includes(name))
    .map(({ label }) => label[language])
    .join(", ");
  return (
    <>
      {form.filler && <Notice layout="bar" icon={Dices} title={t("filler", { form: form.title[language] })} />}
      {recent && !pane.level.draft && (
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
export function CursorRowBar({ pane: { shown, level, where } }: { pane: FormController }): ReactNode {
  const t = useTranslations("form.rows");
  if (level.newRow || level.draft || shown.absent > 0 || !shown.settled) return null;
  if (shown.cursorRow === "gone") return <Notice layout="bar" tone="warning" icon={SearchX} title={t("gone")} />;
  const isOutside = shown.cursorRow === "kept" && (where.length > 0 || level.sort);
  return isOutside && <Notice layout="bar" icon={Pin} title={t("kept")} />;
}

function Reason({ pane, commands }: { pane: FormController; commands: Commands }): ReactNode {
  const t = useTranslations("form.rows");
  const { loaded, where, place } = pane;
  const retry = useRetry();
  const slow = useUnchangedFor(SLOW_MS, JSON.stringify([placeId(place), where]));
  const button = ({ label, run }: Commands["query"]): ReactNode => run && <Button onPress={run}>{label}</Button>;

  if (pane.faults.length > 0) return <Notice icon={SearchX} title={t("notRun")} actions={button(commands.query)} />;
  if (loaded.error) return <ProblemNotice problem={loaded.error} onRetry={() => retry(loaded.retry)} />;
  if (!pane.shown.settled || loaded.lastPage?.next_cursor || (pane.recent && loaded.lastPage?.complete)) {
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
        <UnmatchedValues pane={pane} />
      </Notice>
    );
  }
  return <Notice icon={Inbox} title={t("empty")} actions={!pane.editing.lock && button(commands.newRow)} />;
}

/** Why there are no rows: a wait, a failure and an empty form must never look alike. */
export function NoRows({ pane, commands }: { pane: FormController; commands: Commands }): ReactNode {
  const hasRows = pane.view === "list" ? pane.shown.rows.length > 0 : pane.cursor.row !== undefined;
  // A single row that does not exist yet shows as blank fields to type in.
  const isBlank = (pane.form.single || showsRemarks(pane)) && pane.shown.settled && !pane.editing.lock;
  if (hasRows || isBlank || pane.level.draft) return null;
  return (
    <div className={styles.noRows}>
      <Reason pane={pane} commands={commands} />
    </div>
  );
}
