import { Ban, Eye, PenLine, Play, StepForward } from "lucide-react";
import { type ReactNode, useId } from "react";
import { useLocale, useTranslations } from "use-intl";
import { useStatus } from "@/components/api/status";
import { RecordButton } from "@/components/features/video/record-button";
import { Button } from "@/components/ui/button";
import { ProblemNotice } from "@/components/ui/problem-notice";
import type { ScenarioCard as Card } from "@/lib/features/scenarios/library";
import styles from "./gallery.module.css";
import { usePlayerCommand } from "./use-player";

export function ScenarioCard({
  card: { name, title, summary, question, roles, writes, obstacle },
}: {
  card: Card;
}): ReactNode {
  const t = useTranslations("demo.card");
  const language = useLocale();
  const titleId = useId();
  const status = useStatus().data;
  const command = usePlayerCommand();
  const barred = obstacle !== undefined;
  const start = (paused: boolean): void => command.mutate({ action: "start", scenario: name, language, paused });
  return (
    <article className={styles.card} aria-labelledby={titleId}>
      <div className={styles.teaser}>{question && <p>{question[language]}</p>}</div>
      <h2 id={titleId}>{title[language]}</h2>
      <p className={styles.summary}>{summary?.[language]}</p>
      <p className={styles.facts}>
        {obstacle ? (
          <>
            <Ban />
            {t(`obstacle.${obstacle.kind}`, { name: obstacle.name ?? "", line: obstacle.line ?? "" })}
          </>
        ) : (
          <>
            {writes ? <PenLine /> : <Eye />}
            {t(writes ? "writes" : "reads")}
            <bdi>{roles.map((role) => t("role", { role })).join(" · ")}</bdi>
          </>
        )}
      </p>
      <footer>
        {status?.operator && (
          <>
            <Button variant="primary" isDisabled={barred} isPending={command.isPending} onPress={() => start(false)}>
              <Play />
              {t("play")}
            </Button>
            <Button variant="quiet" isDisabled={barred} isPending={command.isPending} onPress={() => start(true)}>
              <StepForward className="mirrored" />
              {t("stepByStep")}
            </Button>
            {(!obstacle || obstacle.kind === "tenant") && <RecordButton of={{ scenario: name }} />}
          </>
        )}
        {command.error && <ProblemNotice problem={command.error} layout="bar" />}
      </footer>
    </article>
  );
}
