import type { ReactNode } from "react";
import { useLocale } from "use-intl";
import { ProblemNotice } from "@/components/ui/problem-notice";
import { ProblemText } from "@/components/ui/problem-text";
import type { Problem } from "@/lib/core/errors/failure";
import styles from "./clients.module.css";

/** What was wrong with what a person gave, in its own words. Any other trouble gets the usual notice. */
export function Mistake({ problem }: { problem?: Problem | Error | null }): ReactNode {
  const language = useLocale();
  if (!problem) return null;
  if (!("kind" in problem) || problem.kind !== "invalid_input") return <ProblemNotice problem={problem} layout="bar" />;
  return (
    <div role="alert" className={styles.mistake}>
      {problem.hint ? <ProblemText problem={problem} /> : problem.localizedMessage?.[language]}
    </div>
  );
}
