"use client";

import { Play, SearchX } from "lucide-react";
import { useSearchParams } from "next/navigation";
import { type ReactNode, useEffect, useRef } from "react";
import { useLocale, useTranslations } from "use-intl";
import { useGallery, usePlayer } from "@/components/features/scenarios/use-player";
import { Button } from "@/components/ui/button";
import { Loading } from "@/components/ui/loading";
import { Notice } from "@/components/ui/notice";
import { Page } from "@/components/ui/page";
import { ProblemNotice } from "@/components/ui/problem-notice";
import styles from "./meetings.module.css";
import { useMeetings, usePlayMeeting } from "./use-meetings";

/** For the presenter's own screen: a meeting's notes, with those of the scenario on stage in view. */
export function PresenterNotes(): ReactNode {
  const t = useTranslations("meetings");
  const language = useLocale();
  const name = useSearchParams().get("name") ?? "";
  const { data, error } = useMeetings();
  const cards = useGallery().data?.scenarios;
  const playing = usePlayer()?.show?.meeting;
  const place = playing?.name === name ? playing.index : undefined;
  const play = usePlayMeeting(name);
  const current = useRef<HTMLLIElement>(null);
  useEffect(() => {
    current.current?.scrollIntoView({ block: "start" });
  }, [place, data, cards]);
  if (!data || !cards) return error ? <ProblemNotice problem={error} /> : <Loading />;
  const agenda = data.meetings.find((meeting) => meeting.name === name)?.agenda;
  if (!agenda) return <Notice icon={SearchX} title={t("noSuchMeeting")} />;
  return (
    <Page title={agenda.title} intro={t("notesIntro")}>
      {play.error && <ProblemNotice problem={play.error} layout="bar" />}
      <ol className={styles.notes}>
        {agenda.scenarios.map(({ scenario, notes }, index) => (
          <li key={index} ref={index === place ? current : undefined} aria-current={index === place || undefined}>
            <header>
              <h2>
                {index + 1}. {cards.find((card) => card.name === scenario)?.title[language] ?? t("missing")}
              </h2>
              <Button variant="quiet" isPending={play.isPending} onPress={() => play.mutate(index)}>
                <Play />
                {t("fromHere")}
              </Button>
            </header>
            <p dir="auto">{notes}</p>
          </li>
        ))}
      </ol>
    </Page>
  );
}
