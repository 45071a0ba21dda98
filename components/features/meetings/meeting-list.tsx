"use client";

import { FileWarning, NotebookText, Pencil, Play, Plus } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useId } from "react";
import { useLocale, useTranslations } from "use-intl";
import { PageButton } from "@/components/features/export/page-button";
import { meetingAddress, notesAddress } from "@/components/features/scenarios/addresses";
import { useGallery } from "@/components/features/scenarios/use-player";
import { Button, IconButton } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { ProblemNotice } from "@/components/ui/problem-notice";
import { ProblemText } from "@/components/ui/problem-text";
import type { SavedAgenda } from "@/lib/features/meeting/agenda";
import type { ScenarioCard } from "@/lib/features/scenarios/library";
import styles from "./meetings.module.css";
import { useMeetings, usePlayMeeting } from "./use-meetings";

function MeetingRow({ meeting: { name, agenda }, cards }: { meeting: SavedAgenda; cards: ScenarioCard[] }): ReactNode {
  const t = useTranslations("meetings");
  const language = useLocale();
  const router = useRouter();
  const play = usePlayMeeting(name);
  const titles = agenda.scenarios.map(
    ({ scenario }) => cards.find((card) => card.name === scenario)?.title[language] ?? t("missing"),
  );
  return (
    <li aria-label={agenda.title}>
      <div>
        <h3>{agenda.title}</h3>
        <p>{titles.join(" · ")}</p>
      </div>
      <Button variant="primary" isPending={play.isPending} onPress={() => play.mutate(0)}>
        <Play />
        {t("start")}
      </Button>
      <Button onPress={() => open(notesAddress(name), "notes", "popup,width=900,height=700")}>
        <NotebookText />
        {t("notes")}
      </Button>
      <IconButton icon={Pencil} label={t("edit")} onPress={() => router.push(meetingAddress(name))} />
      <PageButton of={agenda.scenarios.map(({ scenario }) => ({ scenario }))} title={agenda.title} />
      {play.error && <ProblemNotice problem={play.error} layout="bar" />}
    </li>
  );
}

/** The client's meetings. It shows no notes, since the prospect sees this page too. */
export function MeetingList(): ReactNode {
  const t = useTranslations("meetings");
  const titleId = useId();
  const router = useRouter();
  const { data, error } = useMeetings();
  const cards = useGallery().data?.scenarios ?? [];
  return (
    <section className={styles.list} aria-labelledby={titleId}>
      <header>
        <h2 id={titleId}>{t("title")}</h2>
        <p>{t("intro")}</p>
        <Button onPress={() => router.push(meetingAddress(""))}>
          <Plus />
          {t("plan")}
        </Button>
      </header>
      <ul>
        {data?.meetings.map((meeting) => (
          <MeetingRow key={meeting.name} meeting={meeting} cards={cards} />
        ))}
      </ul>
      {error && <ProblemNotice problem={error} layout="bar" />}
      {data?.mistakes.map((mistake) => (
        <Notice key={mistake.message} icon={FileWarning} tone="warning" layout="bar" title={t("mistake")}>
          <ProblemText problem={mistake} />
        </Notice>
      ))}
    </section>
  );
}
