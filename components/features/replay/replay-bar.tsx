import { Download, History, Languages, LayoutGrid, Scissors, X } from "lucide-react";
import type { ReactNode } from "react";
import { useLocale, useTranslations } from "use-intl";
import { SaveRunButton } from "@/components/features/authoring/save-run-button";
import { PageButton } from "@/components/features/export/page-button";
import { useSetLanguage } from "@/components/shell/document";
import bar from "@/components/shell/top-bar.module.css";
import { Button, IconButton } from "@/components/ui/button";
import { Moment } from "@/components/ui/moment";
import { useDisplayName } from "@/components/ui/use-display-name";
import styles from "@/components/viewer/recording/replay.module.css";
import { textIn } from "@/lib/core/activity/conversation";
import type { Recording } from "@/lib/features/replay/recording";
import { fileAddress, RUNS_PATH } from "./addresses";
import { SourceBadge } from "./source-badge";

interface Props {
  id: string;
  recording: Recording;
  film: boolean;
  onEdit?: () => void;
}

/** Names the company and the source that the run was recorded on, and never this server's. */
export function ReplayBar({ id, recording: { run, source }, film, onEdit }: Props): ReactNode {
  const displayName = useDisplayName();
  const t = useTranslations();
  const language = useLocale();
  const other = language === "he" ? "en" : "he";
  const setLanguage = useSetLanguage();
  return (
    <header className={`${bar.bar} ${styles.bar}`}>
      <span className={bar.brand}>
        <LayoutGrid />
        <span>{t("shell.product")}</span>
      </span>
      <bdi className={bar.company}>{displayName(textIn(source.company, language))}</bdi>
      <h1 className={styles.label}>
        <History />
        {t("replay.replay")}
      </h1>
      <SourceBadge source={source} />
      <span className={`${bar.calls} ${bar.roomy}`}>
        <Moment at={run.startedAt} dated />
      </span>
      {!film && (
        <div className={bar.end}>
          {onEdit && (
            <Button variant="quiet" onPress={onEdit}>
              <Scissors />
              {t("replay.edit.open")}
            </Button>
          )}
          <SaveRunButton run={id} />
          <PageButton of={[{ run: id }]} />
          <IconButton icon={Download} label={t("replay.export")} onPress={() => location.assign(fileAddress(id))} />
          <Button variant="quiet" className={bar.roomy} onPress={() => setLanguage(other)}>
            <Languages />
            <span lang={other}>{t("shell.otherLanguage")}</span>
          </Button>
          <IconButton icon={X} label={t("replay.back")} onPress={() => location.assign(RUNS_PATH)} />
        </div>
      )}
    </header>
  );
}
