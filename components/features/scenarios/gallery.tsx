"use client";

import { useQuery } from "@tanstack/react-query";
import { Eye, FileWarning } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { api } from "@/components/api/request";
import { useStatus } from "@/components/api/status";
import { Loading } from "@/components/ui/loading";
import { Notice } from "@/components/ui/notice";
import { ProblemNotice } from "@/components/ui/problem-notice";
import { ProblemText } from "@/components/ui/problem-text";
import styles from "./gallery.module.css";
import { MeetingCheck } from "./meeting-check";
import { NewMeeting } from "./new-meeting";
import { ScenarioCard } from "./scenario-card";
import { WhatToAsk } from "./what-to-ask";

export function Gallery(): ReactNode {
  const t = useTranslations("demo");
  const operator = useStatus().data?.operator;
  const { data, error, refetch } = useQuery({
    // Which of them can be played follows from the forms.
    queryKey: ["forms", "scenarios"],
    queryFn: ({ signal }) => api.scenarios.get(undefined, { signal }),
    refetchOnMount: "always",
    // The presenter comes back from editing a scenario's file.
    refetchOnWindowFocus: "always",
  });
  if (!data) return error ? <ProblemNotice problem={error} onRetry={() => refetch()} /> : <Loading />;
  return (
    <div className={styles.page}>
      <header className={styles.header}>
        <div>
          <h1>{t("title")}</h1>
          <p>{t("intro")}</p>
        </div>
        {operator && <NewMeeting />}
      </header>
      {operator === false && <Notice icon={Eye} layout="bar" title={t("viewOnly")} />}
      <div className={styles.cards}>
        {data.scenarios.map((card) => (
          <ScenarioCard key={card.name} card={card} />
        ))}
      </div>
      {data.mistakes.map((mistake) => (
        <Notice key={mistake.message} icon={FileWarning} tone="warning" layout="bar" title={t("mistake")}>
          <ProblemText problem={mistake} />
        </Notice>
      ))}
      {data.cast && <WhatToAsk cast={data.cast} />}
      {operator && <MeetingCheck />}
      {data.folder && (
        <p className={styles.own}>
          {t("own")} <code dir="ltr">{data.folder}</code>
        </p>
      )}
    </div>
  );
}
