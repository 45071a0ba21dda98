"use client";

import { useQuery } from "@tanstack/react-query";
import { SearchX } from "lucide-react";
import { usePathname, useSearchParams } from "next/navigation";
import { type ReactNode, useMemo, useState } from "react";
import { useTranslations } from "use-intl";
import { api } from "@/components/api/request";
import { useStatus } from "@/components/api/status";
import { useOpenRows } from "@/components/form/state/use-open-rows";
import { viewUrl } from "@/components/form/state/view-url";
import shell from "@/components/ui/frame.module.css";
import { Loading } from "@/components/ui/loading";
import { Notice } from "@/components/ui/notice";
import { classify, ProblemNotice } from "@/components/ui/problem-notice";
import type { OpenRows } from "@/components/viewer/chart/series";
import { usePlayback } from "@/components/viewer/recording/playback";
import { RecordingView } from "@/components/viewer/recording/recording-view";
import styles from "@/components/viewer/recording/replay.module.css";
import { textIn } from "@/lib/core/activity/conversation";
import type { AnalysisResult } from "@/lib/core/analysis/result";
import { LANGUAGES } from "@/lib/core/text/language";
import type { Recording } from "@/lib/features/replay/recording";
import { buildTimeline } from "@/lib/features/replay/timeline";
import { REPLAY_PATH, RUNS_PATH } from "./addresses";
import { Editor } from "./editor";
import { ReplayBar } from "./replay-bar";
import { useEdits } from "./use-edits";

function Player({ id, loaded }: { id: string; loaded: Recording }): ReactNode {
  const search = useSearchParams();
  const film = search.get("film") === "1";
  const operator = useStatus().data?.operator;
  const editing = useEdits(id, loaded.edits);
  const [isEditing, setEditing] = useState(false);
  const recording = useMemo(() => ({ ...loaded, edits: editing.edits }), [loaded, editing.edits]);
  const timeline = useMemo(() => buildTimeline(recording), [recording]);
  const playback = usePlayback(timeline, search.get("autoplay") === "1");

  function edit(): void {
    playback.clock.setState({ playing: false });
    setEditing(true);
  }

  /** In a tab of their own, so that the replay stays where it is. Another company has other rows. */
  function useLiveRows(result: AnalysisResult | undefined): OpenRows | undefined {
    const live = useStatus().data?.source;
    const openRows = useOpenRows(result, (viewState) => {
      playback.clock.setState({ playing: false });
      window.open(viewUrl(viewState));
    });
    const { company, simulated } = loaded.source;
    const isHere = live?.simulated === simulated && LANGUAGES.some((one) => textIn(company, one) === live.company);
    return isHere && !film ? openRows : undefined;
  }

  return (
    <div
      className={shell.shell}
      data-replay={id}
      data-state={playback.state}
      data-step={playback.step}
      data-steps={timeline.steps.length}
    >
      <ReplayBar id={id} recording={recording} film={film} onEdit={operator ? edit : undefined} />
      <RecordingView recording={recording} playback={playback} film={film} useOpenRows={useLiveRows} />
      <Editor recording={recording} editing={editing} isOpen={isEditing} onOpenChange={setEditing} />
    </div>
  );
}

export function Replay(): ReactNode {
  const id = usePathname().slice(REPLAY_PATH.length);
  const t = useTranslations("replay");
  const { data, error, refetch } = useQuery({
    queryKey: ["replay", id],
    queryFn: ({ signal }) => api.replay.get({ id }, { signal }),
  });
  return (
    <>
      <title>{t("replay")}</title>
      {data ? (
        <Player key={id} id={id} loaded={data} />
      ) : (
        <main className={styles.absent}>
          {error ? <RunProblem error={error} onRetry={() => refetch()} /> : <Loading />}
          {error && <a href={RUNS_PATH}>{t("back")}</a>}
        </main>
      )}
    </>
  );
}

function RunProblem({ error, onRetry }: { error: Error; onRetry(): void }): ReactNode {
  const t = useTranslations("replay");
  if (classify(error) === "not_found") return <Notice icon={SearchX} title={t("missing")} />;
  return <ProblemNotice problem={error} onRetry={onRetry} />;
}
