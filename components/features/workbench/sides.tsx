import { Check, CircleHelp, type LucideIcon, ShieldCheck, ShieldOff, TriangleAlert, X } from "lucide-react";
import { Fragment, type ReactNode } from "react";
import { useFormatter, useTranslations } from "use-intl";
import { ProblemText } from "@/components/ui/problem-text";
import { StatusBadge } from "@/components/ui/status-badge";
import type { AnswerComparison } from "@/lib/features/workbench/compare";
import type { QuestionId } from "@/lib/features/workbench/questions";
import styles from "./guard.module.css";
import { Code, More } from "./parts";
import { TrialView } from "./trial-view";

const LOOKS = {
  wrong: { tone: "danger", icon: X },
  failed: { tone: "danger", icon: X },
  same: { tone: "success", icon: Check },
  exact: { tone: "success", icon: Check },
  partial: { tone: "warning", icon: TriangleAlert },
  undecided: { tone: "neutral", icon: CircleHelp },
} as const;

interface Props {
  id: QuestionId;
  comparison: AnswerComparison;
}

interface SideProps extends Props {
  side: "naive" | "guarded";
  icon: LucideIcon;
  verdict: keyof typeof LOOKS;
  note: string;
  children: ReactNode;
}

function Side({ id, comparison, side, icon: Icon, verdict, note, children }: SideProps): ReactNode {
  const t = useTranslations("workbench.guard");
  const format = useFormatter();
  const { figure } = comparison[side];
  const decimals = id === "total" ? 2 : 0;
  return (
    <section className={styles.side} data-tone={LOOKS[verdict].tone} aria-label={t(side)}>
      <header>
        <h3>
          <Icon />
          {t(side)}
        </h3>
        <StatusBadge {...LOOKS[verdict]}>{t(`verdicts.${verdict}`)}</StatusBadge>
      </header>
      <p className={styles.figure}>
        {figure === undefined ? (
          <strong>{t("noFigure")}</strong>
        ) : (
          <>
            <strong>
              {format.number(figure, { minimumFractionDigits: decimals, maximumFractionDigits: decimals })}
            </strong>{" "}
            <bdi>{t(`questions.${id}.unit`, { figure, about: comparison.about ?? "" })}</bdi>
          </>
        )}
      </p>
      <p>{note}</p>
      <More title={t(side === "naive" ? "sent" : "called")}>{children}</More>
    </section>
  );
}

export function NaiveSide(props: Props): ReactNode {
  const t = useTranslations("workbench.guard.notes");
  const { naive, verdict } = props.comparison;
  const why = verdict === "failed" ? "undecided" : verdict;
  const note = t(naive.outcome === "answered" ? why : naive.outcome);
  return (
    <Side {...props} side="naive" icon={ShieldOff} verdict={verdict} note={note}>
      <TrialView trial={naive} />
    </Side>
  );
}

export function GuardedSide(props: Props): ReactNode {
  const t = useTranslations();
  const { tool, calls, exact } = props.comparison.guarded;
  const failure = calls.at(-1)?.problem;
  const verdict = exact ? "exact" : "partial";
  const corrected = exact && calls[0]?.problem?.kind === "unknown_field";
  const note = failure
    ? t(`problems.${failure.kind}.title`)
    : t(`workbench.guard.notes.${corrected ? "corrected" : verdict}`);
  return (
    <Side {...props} side="guarded" icon={ShieldCheck} verdict={failure ? "failed" : verdict} note={note}>
      {calls.map(({ input, problem }) => {
        const call = `${tool} ${JSON.stringify(input)}`;
        return (
          <Fragment key={call}>
            <Code text={call} />
            {problem && <ProblemText problem={problem} />}
          </Fragment>
        );
      })}
    </Side>
  );
}
