import { useQuery } from "@tanstack/react-query";
import { Lock, TriangleAlert } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { useFormatter, useTranslations } from "use-intl";
import { api } from "@/components/api/request";
import { useIsRateLimited } from "@/components/api/status";
import { RowsAge } from "@/components/form/rows-age";
import { levelUrl } from "@/components/form/state/level-url";
import { Spinner } from "@/components/ui/loading";
import { classify } from "@/components/ui/problem-notice";
import type { Figure } from "@/lib/features/home/figures";
import type { FigureReading } from "@/lib/features/home/read-figure";
import { Chart } from "./chart";
import styles from "./figure.module.css";

export type FigureSummary = Pick<Figure, "id" | "form" | "bars">;

function Totals({ form, reading }: { form: string; reading: FigureReading }): ReactNode {
  const t = useTranslations("home");
  const format = useFormatter();
  const { count, exact, example, currencies } = reading;
  return (
    <>
      <Link className={styles.count} href={levelUrl({ form, example })} prefetch={false}>
        {exact ? format.number(count) : t("atLeast", { count })}
      </Link>
      {currencies.map(({ code, amount = 0 }) => (
        <p key={code} className={styles.amount}>
          <bdi dir="ltr">{format.number(amount, { maximumFractionDigits: 0 })}</bdi> <bdi>{code}</bdi>
        </p>
      ))}
    </>
  );
}

export function FigureCard({ figure, enabled }: { figure: FigureSummary; enabled: boolean }): ReactNode {
  const t = useTranslations();
  const rateLimited = useIsRateLimited();
  const { id, form, bars } = figure;
  const { data, error, isFetching, dataUpdatedAt } = useQuery({
    queryKey: ["rows", "figure", id],
    queryFn: ({ signal }) => api.figure.get({ id }, { signal }),
    enabled,
  });
  const problem = error && !isFetching && classify(error);
  const reading = problem ? undefined : data;
  return (
    <section className={styles.figure} aria-label={t(`home.figures.${id}`)} aria-busy={isFetching}>
      <h2>
        {t(`home.figures.${id}`)}
        {isFetching && <Spinner />}
      </h2>
      {problem && (
        <p className={styles.note}>
          {problem === "form_closed" ? <Lock /> : <TriangleAlert />}
          {t(`problems.${problem}.title`)}
        </p>
      )}
      {!reading && !problem && <p className={styles.unread}>–</p>}
      {reading && !bars && <Totals form={form} reading={reading} />}
      {reading && bars && <Chart form={form} reading={reading} byMonth={"month" in bars} />}
      {reading?.exact === false && (
        <p className={styles.note} data-partial>
          <TriangleAlert />
          {t("home.partial")}
        </p>
      )}
      {reading && rateLimited && <RowsAge fetchedAt={dataUpdatedAt} />}
    </section>
  );
}
