import { type ReactNode, useEffect, useEffectEvent, useLayoutEffect, useMemo, useState } from "react";
import { useTranslations } from "use-intl";
import frame from "@/components/ui/frame.module.css";
import { type Playback, usePlayback } from "@/components/viewer/recording/playback";
import { RecordingView } from "@/components/viewer/recording/recording-view";
import type { PageChapter, PageContent } from "@/lib/features/export/page-content";
import { buildTimeline } from "@/lib/features/replay/timeline";
import { useChartRows } from "./chart-rows";
import styles from "./exported-page.module.css";
import { ChapterList, PageBar, PresenterCard } from "./page-parts";

/** Which chapter is open, and how it was entered. */
interface Position {
  index: number;
  fromEnd?: boolean;
  autoplay?: boolean;
}

interface Props {
  content: PageContent;
  position: Position;
  onMove(position: Position): void;
}

/** Stepping or playing past a chapter's edge goes on in its neighbour. */
function useChapterPlayback({ recording }: PageChapter, { content, position, onMove }: Props): Playback {
  const { index, fromEnd, autoplay = false } = position;
  const timeline = useMemo(() => buildTimeline(recording), [recording]);
  const playback = usePlayback(timeline, autoplay);
  const hasNext = index < content.chapters.length - 1;
  const steps = timeline.steps.length;

  const enter = useEffectEvent(() => fromEnd && playback.goTo(steps - 1));
  useLayoutEffect(() => void enter(), []);
  const playOn = useEffectEvent(() => hasNext && onMove({ index: index + 1, autoplay: true }));
  useEffect(
    () => playback.clock.subscribe((now, before) => before.playing && now.ms >= timeline.ms && playOn()),
    [playback.clock, timeline],
  );

  return {
    ...playback,
    goTo(step) {
      if (step >= steps && hasNext) onMove({ index: index + 1, autoplay: playback.state === "playing" });
      else if (step < 0 && index > 0) onMove({ index: index - 1, fromEnd: true });
      else playback.goTo(step);
    },
  };
}

function OpenChapter(props: Props): ReactNode {
  const t = useTranslations();
  const { content, position, onMove } = props;
  const { chapters, presenter } = content;
  const chapter = chapters[position.index] as PageChapter;
  const { recording, trimmed, mostRows, chartRows } = chapter;
  const playback = useChapterPlayback(chapter, props);
  const { useOpenRows, dialog } = useChartRows(chapter, playback);
  const hasCharts = recording.calls.some(({ analysis }) => analysis);
  const { state, step, timeline } = playback;
  const isAtEnd = position.index === chapters.length - 1 && step === timeline.steps.length - 1;
  return (
    <div
      className={`${frame.shell} ${styles.page}`}
      data-replay={position.index}
      data-state={state}
      data-step={step}
      data-steps={timeline.steps.length}
    >
      <PageBar content={content} chapter={chapter} />
      <p className={styles.source} data-source={recording.source.simulated ? "simulated" : "live"}>
        {t(recording.source.simulated ? "exported.invented" : "exported.real")}
        {trimmed > 0 && <span>{t("replay.trimmed", { count: trimmed })}</span>}
        {mostRows && <span>{t("exported.rowsCut", { count: mostRows })}</span>}
        {hasCharts && !chartRows && <span>{t("exported.noChartRows")}</span>}
      </p>
      {chapters.length > 1 && (
        <ChapterList chapters={chapters} open={position.index} onOpen={(index) => onMove({ index })} />
      )}
      <RecordingView recording={recording} playback={playback} useOpenRows={useOpenRows} />
      {dialog}
      {isAtEnd && presenter && <PresenterCard presenter={presenter} />}
    </div>
  );
}

/** The page that is left behind: its runs, one after another. */
export function ExportedPage({ content }: { content: PageContent }): ReactNode {
  const [position, setPosition] = useState<Position>({ index: 0 });
  return <OpenChapter key={position.index} content={content} position={position} onMove={setPosition} />;
}
