import { Play, TriangleAlert } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useEffect, useRef } from "react";
import { useLocale, useTranslations } from "use-intl";
import { useStatus } from "@/components/api/status";
import { usePreferences } from "@/components/client/preferences";
import { formInPath } from "@/components/form/state/view-url";
import { openForm } from "@/components/form/state/workspace";
import { InvitationLink } from "@/components/shell/empty-log";
import { Notice } from "@/components/ui/notice";
import { ProblemNotice } from "@/components/ui/problem-notice";
import { ProblemText } from "@/components/ui/problem-text";
import { useActivityStore } from "@/components/viewer/source";
import type { PlayerState } from "@/lib/features/scenarios/player-state";
import styles from "./player-bar.module.css";
import { PlayerControls } from "./player-controls";
import { GALLERY_PATH, usePlayer, usePlayerCommand } from "./use-player";

/** When a scenario begins, each browser opens the panel and follows it, and one in the gallery goes to its form, or else to the first. */
function useCurtain(state: PlayerState | undefined): void {
  const activity = useActivityStore();
  const router = useRouter();
  const seen = useRef<PlayerState>(undefined);
  useEffect(() => {
    const before = seen.current;
    seen.current = state;
    if (!before || !state?.show || state.show.run === before.show?.run) return;
    usePreferences.setState({ panelFolded: false });
    activity.setState({ follow: true });
    const { form } = state.show;
    if (form && (location.pathname === GALLERY_PATH || formInPath(location.pathname))) openForm(form);
    else if (location.pathname === GALLERY_PATH) router.push("/");
  }, [state, activity, router]);
}

export function PlayerBar(): ReactNode {
  const t = useTranslations();
  const language = useLocale();
  const state = usePlayer();
  const operator = useStatus().data?.operator;
  const command = usePlayerCommand();
  useCurtain(state);
  if (!state?.show) return null;
  const { show, speed } = state;
  return (
    <>
      {command.error && <ProblemNotice problem={command.error} layout="bar" />}
      {show.problem && (
        <Notice icon={TriangleAlert} tone="danger" layout="bar" title={t("demo.player.failed")}>
          <ProblemText problem={show.problem} />
        </Notice>
      )}
      <section className={styles.bar} aria-label={t("demo.player.label")} data-player={show.status}>
        <progress aria-label={t("demo.player.progress")} value={show.stepsDone} max={show.steps} />
        <span className={styles.scripted}>{t("conversation.kind.scripted")}</span>
        <strong>{show.title[language]}</strong>
        {show.meeting && t("meetings.place", { number: show.meeting.index + 1, count: show.meeting.count })}
        <span className={styles.status} role="status">
          {t(`demo.player.status.${show.status}`)}
        </span>
        {operator && <PlayerControls show={show} speed={speed} send={command.mutate} />}
      </section>
    </>
  );
}

export function DemoInvitation(): ReactNode {
  const t = useTranslations("demo");
  return <InvitationLink href={GALLERY_PATH} icon={Play} label={t("invite")} />;
}
