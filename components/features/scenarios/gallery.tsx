"use client";

import { Eye, FileWarning } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { useStatus } from "@/components/api/status";
import { Loading } from "@/components/ui/loading";
import { Notice } from "@/components/ui/notice";
import { ProblemNotice } from "@/components/ui/problem-notice";
import { ProblemText } from "@/components/ui/problem-text";
import styles from "./gallery.module.css";
import { MeetingCheck } from "./meeting-check";
import { NewMeeting } from "./new-meeting";
import { ScenarioCard } from "./scenario-card";
import { useGallery } from "./use-player";
import { WhatToAsk } from "./what-to-ask";

/** `meetings` is shown to the operator, over the cards. */
export function Gallery({ meetings }: { meetings: ReactNode }): ReactNode {
  const t = useTranslations("demo");
  const operator = useStatus().data?.operator;
  const { data, error, refetch } = useGallery();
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
      {operator && meetings}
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
