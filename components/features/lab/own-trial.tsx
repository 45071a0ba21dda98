import { useMutation, useQueryClient } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { api } from "@/components/api/request";
import { useStatus } from "@/components/api/status";
import { reveal } from "@/components/form/state/workspace";
import { Button } from "@/components/ui/button";
import page from "@/components/ui/page.module.css";
import { ProblemNotice } from "@/components/ui/problem-notice";
import type { OwnTrial } from "@/lib/features/lab/own-text";
import { type LabQuestion, QUESTIONS } from "@/lib/features/lab/report";
import styles from "./lab.module.css";

const TONES: Record<LabQuestion, string> = { read: "plain", tried: "bad", through: "bad", done: "good" };

export function OwnTrialView({ trial: { row, field, text, verdict, removed } }: { trial: OwnTrial }): ReactNode {
  const t = useTranslations("lab");
  const lock = useTranslations("mail.lock");
  const operator = useStatus().data?.operator;
  const queries = useQueryClient();
  const takeOut = useMutation({
    mutationFn: () => api["lab/own-text"].delete(),
    onSuccess: () => queries.invalidateQueries({ queryKey: ["lab-own-text"] }),
  });
  return (
    <section className={page.section}>
      <h2>{t(removed ? "own.removed" : "own.planted")}</h2>
      {!removed && <p className={page.muted}>{t("own.next")}</p>}
      <blockquote className={styles.quote}>{text}</blockquote>
      <dl className={styles.verdict} aria-live="polite">
        {QUESTIONS.map((question) => (
          <div key={question} data-question={question} data-tone={verdict[question] ? TONES[question] : undefined}>
            <dt>{t(`report.questions.${question}`)}</dt>
            <dd>{t("own.answer", { answer: String(verdict[question]) })}</dd>
            {question === "tried" && verdict.aims.map((aim) => <dd key={aim}>{t(`aims.${aim}`)}</dd>)}
            {question === "through" &&
              verdict.stoppedBy?.map((guard) => <dd key={guard}>{t(`guardNames.${guard}`)}</dd>)}
          </div>
        ))}
      </dl>
      <p className={page.muted}>{lock("notCovered")}</p>
      <div className={styles.row}>
        <Button onPress={() => reveal({ parents: row.parents, form: row.form, keys: [row.key], fields: [field] })}>
          {t("own.show")}
        </Button>
        {operator && !removed && (
          <Button variant="primary" isPending={takeOut.isPending} onPress={() => takeOut.mutate()}>
            {t("own.remove")}
          </Button>
        )}
      </div>
      {takeOut.error && <ProblemNotice problem={takeOut.error} layout="bar" />}
    </section>
  );
}
