import type { ReactNode } from "react";
import frame from "@/components/ui/frame.module.css";
import { Caption } from "@/components/viewer/panel/caption";
import type { ViewerSource } from "@/components/viewer/source";
import type { Recording } from "@/lib/features/replay/recording";
import type { Playback } from "./playback";
import { usePlaybackKeys } from "./playback";
import { RecordedSource } from "./recorded-source";
import styles from "./replay.module.css";
import { ReplayPanel } from "./replay-panel";
import { Screen } from "./screen";
import { Transport } from "./transport";

interface Props {
  recording: Recording;
  playback: Playback;
  /** Leaves out the controls, for a video. */
  film?: boolean;
  useOpenRows?: ViewerSource["useOpenRows"];
}

/** A recording's forms, panel, captions and timeline. It needs no server: only `IntlProvider` above it. */
export function RecordingView({ recording, playback, film = false, useOpenRows }: Props): ReactNode {
  usePlaybackKeys(playback);
  return (
    <RecordedSource recording={recording} playback={playback} useOpenRows={useOpenRows}>
      <div className={frame.work}>
        <main className={frame.main}>
          <Screen recording={recording} playback={playback} />
          <Caption />
        </main>
        <aside className={`${frame.dock} ${styles.dock}`}>
          <ReplayPanel recording={recording} playback={playback} />
        </aside>
      </div>
      <Transport playback={playback} film={film} />
    </RecordedSource>
  );
}
