import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Checkbox, CheckboxGroup } from "react-aria-components";
import { useLocale, useTranslations } from "use-intl";
import { api } from "@/components/api/request";
import { Moment } from "@/components/ui/moment";
import { ProblemNotice } from "@/components/ui/problem-notice";
import { type Text, textIn } from "@/lib/core/activity/conversation";
import type { FilmOrder } from "@/lib/features/video/film-order";
import styles from "./video.module.css";

type Subject = FilmOrder["of"];

interface Candidate {
  of: Subject;
  title?: Text;
  at?: string;
}

const subjectId = (subject: Subject): string => JSON.stringify(subject);

async function listScenarios(signal: AbortSignal): Promise<Candidate[]> {
  const { scenarios } = await api.scenarios.get(undefined, { signal });
  const filmable = scenarios.filter(({ obstacle }) => !obstacle || obstacle.kind === "tenant");
  return filmable.map(({ name, title }) => ({ of: { scenario: name }, title }));
}

async function listRuns(signal: AbortSignal): Promise<Candidate[]> {
  const { imported, runs } = await api.replays.get({}, { signal });
  return [...imported, ...runs].map(({ id, run, opening }) => ({
    of: { run: id },
    title: run.title ?? opening,
    at: run.startedAt,
  }));
}

interface Props {
  first: Subject;
  chosen: Subject[];
  onChange(chosen: Subject[]): void;
}

/** The scenarios that follow a scenario in its film, or the runs that follow a run. */
export function ChapterChoice({ first, chosen, onChange }: Props): ReactNode {
  const t = useTranslations("video");
  const language = useLocale();
  const isScenario = "scenario" in first;
  const { data = [], error } = useQuery({
    queryKey: ["chapters", isScenario],
    queryFn: ({ signal }) => (isScenario ? listScenarios(signal) : listRuns(signal)),
    staleTime: 0,
  });
  if (error) return <ProblemNotice problem={error} layout="bar" />;
  const others = data.filter(({ of }) => subjectId(of) !== subjectId(first));
  if (others.length === 0) return null;
  const ids = chosen.map(subjectId);
  return (
    <details className={styles.chapters}>
      <summary>{ids.length > 0 ? t("chapters.count", { count: ids.length + 1 }) : t("chapters.add")}</summary>
      <p className={styles.note}>{t("chapters.order")}</p>
      <CheckboxGroup
        aria-label={t("chapters.add")}
        value={ids}
        onChange={(next) => onChange(next.map((id) => JSON.parse(id)))}
      >
        {others.map(({ of, title, at }) => (
          <Checkbox key={subjectId(of)} value={subjectId(of)} className={styles.chapter}>
            <b aria-hidden>{ids.includes(subjectId(of)) && ids.indexOf(subjectId(of)) + 2}</b>
            <bdi>{title ? textIn(title, language) : t("untitled")}</bdi>
            {at && <Moment at={at} />}
          </Checkbox>
        ))}
      </CheckboxGroup>
    </details>
  );
}
