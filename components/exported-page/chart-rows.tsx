import { type ReactNode, useState } from "react";
import { useLocale, useTranslations } from "use-intl";
import { Dialog } from "@/components/ui/dialog";
import { ResultTable } from "@/components/viewer/chart/result-table";
import { useFigureName } from "@/components/viewer/chart/use-figure-name";
import type { Playback } from "@/components/viewer/recording/playback";
import type { ViewerSource } from "@/components/viewer/source";
import { figureId, type PageChapter, type RowsTable } from "@/lib/features/export/page-content";
import styles from "./exported-page.module.css";

interface Opened {
  name: string;
  isAllRead: boolean;
  tables: RowsTable[];
}

function ChartRowsDialog({ name, isAllRead, tables, onClose }: Opened & { onClose(): void }): ReactNode {
  const t = useTranslations();
  const language = useLocale();
  const title = `${t(isAllRead ? "reports.linked.read" : "reports.linked.title")} ${name}`;
  const filled = tables.filter(({ rows }) => rows.length > 0);
  return (
    <Dialog title={title} isOpen isWide onOpenChange={onClose}>
      {filled.length === 0 && <p>{t("reports.none")}</p>}
      {filled.map(({ title, hasMore, ...table }, at) => (
        <div key={at} className={styles.rows}>
          <h3>{title[language]}</h3>
          <ResultTable figures={hasMore ? { ...table, rowCount: table.rows.length } : table} isMarked={!isAllRead} />
          {hasMore && <p>{t("exported.firstOfMore", { shown: table.rows.length })}</p>}
        </div>
      ))}
    </Dialog>
  );
}

/** Opens the rows that the page holds behind a figure, over the screen. */
export function useChartRows(
  { recording, chartRows = {} }: PageChapter,
  { clock }: Playback,
): { useOpenRows: ViewerSource["useOpenRows"]; dialog: ReactNode } {
  const [opened, setOpened] = useState<Opened>();
  return {
    dialog: opened && <ChartRowsDialog {...opened} onClose={() => setOpened(undefined)} />,
    useOpenRows(result) {
      const nameFigure = useFigureName(result);
      const call = recording.calls.find(({ analysis }) => analysis === result);
      return (figure, column) => {
        const { part, tables } = (call && chartRows[figureId(call.id, figure, column)]) ?? {};
        if (!tables) return undefined;
        return () => {
          clock.setState({ playing: false });
          const own = result?.columns.find(({ name }) => name === part);
          setOpened({ name: nameFigure(figure, own), isAllRead: figure === "read", tables });
        };
      };
    },
  };
}
