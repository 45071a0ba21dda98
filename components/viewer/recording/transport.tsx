import { ChevronDown, Pause, Play, RotateCcw, SkipBack, SkipForward } from "lucide-react";
import { memo, type ReactNode } from "react";
import { MenuTrigger, Slider, SliderThumb, SliderTrack } from "react-aria-components";
import { useTranslations } from "use-intl";
import { useStore } from "zustand";
import { Button, IconButton } from "@/components/ui/button";
import { Menu, MenuItem } from "@/components/ui/menu";
import { pickMark } from "@/components/viewer/panel/call-card";
import type { Timeline } from "@/lib/features/replay/timeline";
import type { Playback } from "./playback";
import styles from "./transport.module.css";

const SPEEDS = [0.5, 1, 1.5, 2, 4];
const ICONS = { paused: Play, playing: Pause, ended: RotateCcw };

function clockText(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

const Ticks = memo(function Ticks({ timeline }: { timeline: Timeline }): ReactNode {
  return timeline.steps.map(({ id, at, call }) => (
    <span
      key={id}
      className={styles.tick}
      data-mark={call && pickMark(call)}
      style={{ insetInlineStart: `${(100 * at) / timeline.ms}%` }}
    />
  ));
});

/** For a film it only shows how far the replay has come. */
export function Transport({ playback, film }: { playback: Playback; film: boolean }): ReactNode {
  const t = useTranslations("replay.transport");
  const { timeline, clock, step, state, toggle, goTo } = playback;
  const { speed, ...now } = useStore(clock);
  const ms = Math.min(now.ms, timeline.ms);
  return (
    <footer className={styles.transport}>
      {!film && (
        <div className={styles.buttons}>
          <IconButton
            icon={SkipBack}
            mirrored
            repeats
            label={t("previous")}
            shortcut="PgUp"
            onPress={() => goTo(step - 1)}
          />
          <IconButton icon={ICONS[state]} className={styles.play} label={t(state)} shortcut="Space" onPress={toggle} />
          <IconButton
            icon={SkipForward}
            mirrored
            repeats
            label={t("next")}
            shortcut="PgDn"
            onPress={() => goTo(step + 1)}
          />
        </div>
      )}
      <Slider
        className={styles.slider}
        aria-label={t("timeline")}
        maxValue={timeline.ms || 1}
        value={ms}
        onChange={(value) => clock.setState({ ms: value })}
      >
        <SliderTrack className={styles.track}>
          <span className={styles.played} style={{ inlineSize: `${(100 * ms) / (timeline.ms || 1)}%` }} />
          <Ticks timeline={timeline} />
          <SliderThumb className={styles.thumb} />
        </SliderTrack>
      </Slider>
      <span className={styles.position}>{t("step", { step: step + 1, steps: timeline.steps.length })}</span>
      {!film && (
        <>
          <bdi dir="ltr" className={styles.position}>
            {clockText(ms)} / {clockText(timeline.ms)}
          </bdi>
          <MenuTrigger>
            <Button variant="quiet">
              {t("speed", { speed })}
              <ChevronDown />
            </Button>
            <Menu placement="top end" selectionMode="single" selectedKeys={[speed]}>
              {SPEEDS.map((one) => (
                <MenuItem
                  key={one}
                  id={one}
                  label={t("speed", { speed: one })}
                  onAction={() => clock.setState({ speed: one })}
                />
              ))}
            </Menu>
          </MenuTrigger>
        </>
      )}
    </footer>
  );
}
