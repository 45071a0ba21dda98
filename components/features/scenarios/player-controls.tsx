import { Hand, LayoutGrid, Pause, Play, RotateCcw, StepForward, X } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useEffect, useEffectEvent } from "react";
import { MenuItem, MenuTrigger } from "react-aria-components";
import { useLocale, useTranslations } from "use-intl";
import { Button, IconButton } from "@/components/ui/button";
import { clickerDirection } from "@/components/ui/clicker";
import { Menu } from "@/components/ui/menu";
import { isOver, type PlayerCommand, type Show, SPEEDS } from "@/lib/features/scenarios/player-state";
import styles from "./player-bar.module.css";
import { GALLERY_PATH } from "./use-player";

const HAS_OWN_KEYS =
  "input:not([type=checkbox]), textarea, [contenteditable], [role=dialog], [role=menu], [role=listbox]";

/** Takes a clicker's keys before the grid or the page can move by them. */
function useClicker(onPress: (direction: "forward" | "back") => void): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const { key, target, repeat, ctrlKey, metaKey, altKey, shiftKey } = event;
    const direction = clickerDirection(key);
    if (ctrlKey || metaKey || altKey || shiftKey || !direction) return;
    if (target instanceof Element && target.closest(HAS_OWN_KEYS)) return;
    event.preventDefault();
    event.stopPropagation();
    if (!repeat) onPress(direction);
  });
  useEffect(() => {
    addEventListener("keydown", onKeyDown, { capture: true });
    return () => removeEventListener("keydown", onKeyDown, { capture: true });
  }, []);
}

interface Props {
  show: Show;
  speed: number;
  send(command: PlayerCommand): void;
}

function Speed({ speed, send }: Omit<Props, "show">): ReactNode {
  const t = useTranslations("demo.player");
  return (
    <MenuTrigger>
      <Button variant="quiet" aria-label={t("speed")} className={styles.speed}>
        <bdi dir="ltr">{t("times", { speed })}</bdi>
      </Button>
      <Menu placement="top" selectionMode="single" selectedKeys={[speed]}>
        {SPEEDS.map((choice) => (
          <MenuItem
            key={choice}
            id={choice}
            textValue={String(choice)}
            onAction={() => send({ action: "speed", speed: choice })}
          >
            <bdi dir="ltr">{t("times", { speed: choice })}</bdi>
          </MenuItem>
        ))}
      </Menu>
    </MenuTrigger>
  );
}

function Transport({ show, speed, send }: Props): ReactNode {
  const t = useTranslations("demo.player");
  const action = show.status === "paused" ? "play" : "pause";
  const waiting = show.status === "waiting";
  // A real call cannot be taken back, so the back button only holds the scenario where it is.
  useClicker((direction) => send({ action: direction === "forward" ? "step" : "pause" }));
  return (
    <>
      <IconButton
        icon={action === "play" ? Play : Pause}
        label={t(action)}
        isDisabled={waiting}
        className={styles.main}
        onPress={() => send({ action })}
      />
      <IconButton
        icon={StepForward}
        mirrored
        repeats
        label={t("step")}
        shortcut="PageDown"
        isDisabled={waiting}
        onPress={() => send({ action: "step" })}
      />
      <Speed speed={speed} send={send} />
    </>
  );
}

/** Between two scenarios of a meeting. */
function NextScenario({ title, send }: Pick<Props, "send"> & { title: string }): ReactNode {
  const t = useTranslations("meetings");
  useClicker((direction) => direction === "forward" && send({ action: "step" }));
  return (
    <Button variant="quiet" onPress={() => send({ action: "step" })}>
      <StepForward className="mirrored" />
      {t("next", { title })}
    </Button>
  );
}

export function PlayerControls(props: Props): ReactNode {
  const t = useTranslations("demo.player");
  const router = useRouter();
  const { show, send } = props;
  const language = useLocale();
  const next = show.meeting?.next?.[language];
  const stop = (): void => send({ action: "stop" });
  return (
    <div className={styles.controls}>
      {!isOver(show) && <Transport {...props} />}
      {isOver(show) && next && <NextScenario title={next} send={send} />}
      <IconButton icon={RotateCcw} label={t("restart")} onPress={() => send({ action: "restart" })} />
      {isOver(show) ? (
        <>
          <Button variant="quiet" onPress={() => router.push(GALLERY_PATH)}>
            <LayoutGrid />
            {t("gallery")}
          </Button>
          <IconButton icon={X} label={t("close")} onPress={stop} />
        </>
      ) : (
        <Button variant="quiet" onPress={stop}>
          <Hand />
          {t("takeOver")}
        </Button>
      )}
    </div>
  );
}
