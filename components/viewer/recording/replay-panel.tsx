import { Bot } from "lucide-react";
import { type ReactNode, useEffect, useId, useMemo, useRef } from "react";
import { useTranslations } from "use-intl";
import { CallList } from "@/components/viewer/panel/call-list";
import panel from "@/components/viewer/panel/panel.module.css";
import { RowFilter } from "@/components/viewer/panel/row-filter";
import heading from "@/components/viewer/panel/run-heading.module.css";
import type { Recording } from "@/lib/features/replay/recording";
import { listSteps } from "@/lib/features/replay/steps";
import type { Playback } from "./playback";
import styles from "./replay.module.css";

export function ReplayPanel({ recording, playback }: { recording: Recording; playback: Playback }): ReactNode {
  const t = useTranslations();
  const titleId = useId();
  const section = useRef<HTMLElement>(null);
  const { steps } = playback.timeline;
  const trimmed = useMemo(() => listSteps(recording).length - steps.length, [recording, steps]);
  const call = steps[playback.step]?.call;

  // An outcome changes a card that may be far up the list.
  useEffect(() => {
    const card = (): Element | null | undefined => section.current?.querySelector(`[data-call="${call?.id}"]`);
    const frame = requestAnimationFrame(() => card()?.scrollIntoView({ block: "nearest" }));
    return () => cancelAnimationFrame(frame);
  }, [call]);

  return (
    <section ref={section} className={panel.panel} aria-labelledby={titleId}>
      <header className={`${panel.header} ${styles.panelHeader}`}>
        <Bot className={panel.agent} />
        <h2 id={titleId}>{t("panel.title")}</h2>
        {trimmed > 0 && <span className={styles.note}>{t("replay.trimmed", { count: trimmed })}</span>}
        <span className={heading.kind}>{t(`conversation.kind.${recording.run.kind}`)}</span>
      </header>
      {!!recording.omitted && <p className={styles.omitted}>{t("replay.omitted", { count: recording.omitted })}</p>}
      <RowFilter />
      <CallList />
    </section>
  );
}
