import { type UseQueryOptions, useIsFetching, useQuery, useQueryClient } from "@tanstack/react-query";
import { Play } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { api } from "@/components/api/request";
import { useStatus } from "@/components/api/status";
import { Button } from "@/components/ui/button";
import { Loading, Spinner } from "@/components/ui/loading";
import { ProblemNotice } from "@/components/ui/problem-notice";
import type { AnswerComparison } from "@/lib/features/workbench/compare";
import type { QuestionId, QuestionOffer } from "@/lib/features/workbench/questions";
import styles from "./guard.module.css";
import { Lead } from "./parts";
import { GuardedSide, NaiveSide } from "./sides";
import page from "./workbench.module.css";

const questions = api["workbench/questions"];

/** Runs only when a person asks, and stays while they look at other pages. */
function comparisonQuery(id: QuestionId): UseQueryOptions<AnswerComparison> {
  return {
    queryKey: ["comparison", id],
    queryFn: () => questions.post({ id }),
    enabled: false,
    staleTime: 0,
    gcTime: Number.POSITIVE_INFINITY,
  };
}

function QuestionCard({ offer: { id, form, obstacle }, canAsk }: { offer: QuestionOffer; canAsk: boolean }): ReactNode {
  const t = useTranslations("workbench.guard");
  const { data, error, isFetching, refetch } = useQuery(comparisonQuery(id));
  const about = data?.about;
  const detail =
    about && id !== "vendors"
      ? t(`questions.${id}.asked`, { about: `\u2068${about}\u2069` })
      : t(`questions.${id}.about`);
  return (
    <section className={`${page.card} ${styles.question}`} aria-label={t(`questions.${id}.text`)}>
      <header>
        <div>
          <h2>{t(`questions.${id}.text`)}</h2>
          <p className={page.muted}>{obstacle ? t(`obstacles.${obstacle}`, { form }) : detail}</p>
        </div>
        {!obstacle && (
          <Button isDisabled={!canAsk} isPending={isFetching} onPress={() => refetch()}>
            {isFetching && <Spinner />}
            {t(isFetching ? "asking" : data ? "askAgain" : "ask")}
          </Button>
        )}
      </header>
      {error && !isFetching && <ProblemNotice layout="bar" problem={error} />}
      {data && !error && (
        <div className={styles.sides} aria-busy={isFetching}>
          <NaiveSide id={id} comparison={data} />
          <GuardedSide id={id} comparison={data} />
        </div>
      )}
    </section>
  );
}

export function Guard(): ReactNode {
  const t = useTranslations("workbench.guard");
  const client = useQueryClient();
  const operator = useStatus().data?.operator === true;
  const asking = useIsFetching({ queryKey: ["comparison"] }) > 0;
  const {
    data: offers,
    error,
    refetch,
  } = useQuery({
    queryKey: ["forms", "questions"],
    queryFn: ({ signal }) => questions.get(undefined, { signal }),
  });
  if (!offers) return error ? <ProblemNotice problem={error} onRetry={() => refetch()} /> : <Loading />;

  async function askInTurn(all: QuestionOffer[]): Promise<void> {
    for (const { id, obstacle } of all) if (!obstacle) await client.prefetchQuery(comparisonQuery(id));
  }
  return (
    <>
      <Lead text={t("about")}>
        <Button variant="primary" isDisabled={!operator} isPending={asking} onPress={() => askInTurn(offers)}>
          <Play className="mirrored" />
          {t("askAll")}
        </Button>
      </Lead>
      {offers.map((offer) => (
        <QuestionCard key={offer.id} offer={offer} canAsk={operator} />
      ))}
    </>
  );
}
