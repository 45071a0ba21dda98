import { Ban, Eye, Pencil, PenLine, Play, StepForward, TriangleAlert } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useId } from "react";
import { useLocale, useTranslations } from "use-intl";
import { useStatus } from "@/components/api/status";
import { PageButton } from "@/components/features/export/page-button";
import { RecordButton } from "@/components/features/video/record-button";
import { Button, IconButton } from "@/components/ui/button";
import { ProblemNotice } from "@/components/ui/problem-notice";
import type { ScenarioCard as Card } from "@/lib/features/scenarios/library";
import { editorAddress } from "./addresses";
import styles from "./gallery.module.css";
import { usePlayerCommand } from "./use-player";

export function ScenarioCard({
  card: { name, title, summary, question, roles, writes, obstacle, looseFigures },
}: {
  card: Card;
}): ReactNode {
  const t = useTranslations("demo.card");
  const tAuthoring = useTranslations("authoring");
  const router = useRouter();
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
      <p className={styles.summary}>
        {summary?.[language]}
        {looseFigures > 0 && (
          <small>
            <TriangleAlert />
            {tAuthoring("loose.count", { count: looseFigures })}
          </small>
        )}
      </p>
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
            <div className={styles.tools}>
              <IconButton icon={Pencil} label={tAuthoring("editor")} onPress={() => router.push(editorAddress(name))} />
              {(!obstacle || obstacle.kind === "tenant") && (
                <>
                  <PageButton of={[{ scenario: name }]} title={title[language]} />
                  <RecordButton of={{ scenario: name }} />
                </>
              )}
            </div>
          </>
        )}
        {command.error && <ProblemNotice problem={command.error} layout="bar" />}
      </footer>
    </article>
  );
}
