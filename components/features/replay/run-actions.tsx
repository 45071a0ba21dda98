import { useMutation, useQueryClient } from "@tanstack/react-query";
import { Download, Play, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { api } from "@/components/api/request";
import { useStatus } from "@/components/api/status";
import { SaveRunButton } from "@/components/features/authoring/save-run-button";
import { PageButton } from "@/components/features/export/page-button";
import { RecordButton } from "@/components/features/video/record-button";
import { Button } from "@/components/ui/button";
import { ProblemNotice } from "@/components/ui/problem-notice";
import { isImported } from "@/lib/features/replay/listing";
import { fileAddress, REPLAY_PATH } from "./addresses";
import styles from "./runs.module.css";

export function RunActions({ id, title }: { id: string; title: string }): ReactNode {
  const t = useTranslations("replay");
  const queries = useQueryClient();
  const operator = useStatus().data?.operator;
  const removal = useMutation({
    mutationFn: () => api.replay.delete({ id }),
    onSuccess: () => queries.invalidateQueries({ queryKey: ["replays"] }),
  });
  return (
    <div className={styles.actions}>
      {/* A new page, so that the live screens stop following the agent and reading rows. */}
      <Button variant="primary" onPress={() => location.assign(REPLAY_PATH + id)}>
        <Play />
        {t("play")}
      </Button>
      <Button onPress={() => location.assign(fileAddress(id))}>
        <Download />
        {t("export")}
      </Button>
      {operator && isImported(id) && (
        <Button isPending={removal.isPending} onPress={() => removal.mutate()}>
          <Trash2 />
          {t("remove")}
        </Button>
      )}
      <SaveRunButton run={id} suggestion={title} />
      <PageButton of={[{ run: id }]} />
      <RecordButton of={{ run: id }} />
      {removal.error && <ProblemNotice problem={removal.error} layout="bar" />}
    </div>
  );
}
