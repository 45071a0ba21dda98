"use client";

import { KeyRound, Lock, type LucideIcon, SearchX, TriangleAlert, Unplug } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { getDirection } from "@/lib/core/display/value";
import { Disconnected } from "@/lib/core/errors/disconnected";
import type { FailureKind, Problem } from "@/lib/core/errors/failure";
import { Button } from "./button";
import { Notice } from "./notice";
import styles from "./notice.module.css";
import { ProblemMessage } from "./problem-text";

type Kind = FailureKind | "disconnected";

const ICONS: Partial<Record<Kind, LucideIcon>> = {
  form_closed: Lock,
  auth_failed: KeyRound,
  unavailable: Unplug,
  disconnected: Unplug,
  unknown_form: SearchX,
  not_found: SearchX,
};

export function classify(problem: Problem | Error): Kind {
  if (problem instanceof Disconnected) return "disconnected";
  return "kind" in problem ? problem.kind : "internal";
}

/** Priority's own words may be Hebrew, and would be scrambled inside an English sentence. */
function Detail({ problem }: { problem: Problem }): ReactNode {
  const t = useTranslations("problems");
  const { said } = problem;
  if (said) return t.rich("said", { words: () => <bdi dir={getDirection(said)}>{said}</bdi> });
  return <ProblemMessage problem={problem} />;
}

interface Props {
  problem: Problem | Error;
  layout?: "block" | "bar";
  onRetry?: () => void;
}

/** What happened and what to do, in the viewer's language, with the server's own words as the detail. */
export function ProblemNotice({ problem, layout, onRetry }: Props): ReactNode {
  const t = useTranslations("problems");
  const kind = classify(problem);
  return (
    <Notice
      icon={ICONS[kind] ?? TriangleAlert}
      tone={kind === "form_closed" ? "warning" : "danger"}
      layout={layout}
      title={t(`${kind}.title`)}
      actions={onRetry && <Button onPress={onRetry}>{t("retry")}</Button>}
    >
      <span>{t(`${kind}.advice`)}</span>
      {"hint" in problem && (
        <div className={styles.detail}>
          <Detail problem={problem} />
        </div>
      )}
    </Notice>
  );
}
