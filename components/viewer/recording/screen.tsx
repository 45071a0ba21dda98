import { History } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { Link } from "react-aria-components";
import { useLocale, useTranslations } from "use-intl";
import tabs from "@/components/ui/form-tabs.module.css";
import { Notice } from "@/components/ui/notice";
import { TouchedBadge } from "@/components/viewer/marks";
import { useActivity, useActivityStore, useSource } from "@/components/viewer/source";
import { mainTouch } from "@/components/viewer/touches";
import type { CallDetail } from "@/lib/core/activity/call";
import { findFigure } from "@/lib/features/replay/figure";
import type { Recording } from "@/lib/features/replay/recording";
import { findWrite, formOn, sheetsAfter } from "@/lib/features/replay/sheets";
import { AnalysisView, FigureView } from "./figure-view";
import type { Playback } from "./playback";
import { RecordedFormView } from "./recorded-form-view";
import styles from "./replay.module.css";
import { WriteStrip } from "./write-strip";

function getTopForm({ touches: [touch] }: CallDetail): string {
  return touch?.parents[0]?.form ?? touch?.form ?? "";
}

function FormTab({
  recording,
  call,
  isActive,
}: {
  recording: Recording;
  call: CallDetail;
  isActive: boolean;
}): ReactNode {
  const language = useLocale();
  const store = useActivityStore();
  const form = getTopForm(call);
  const formPath = useMemo(() => ({ parents: [], form }), [form]);
  return (
    <li className={tabs.tab}>
      <Link
        aria-current={isActive ? "page" : undefined}
        className={styles.tab}
        onPress={() => store.setState({ focus: call.id })}
      >
        <bdi>{formOn(recording, [form]).title[language]}</bdi>
        <TouchedBadge formPath={formPath} />
      </Link>
    </li>
  );
}

/** The forms as the call in focus saw them. A call that touched no form leaves the one before it on the screen. */
export function Screen({ recording, playback }: { recording: Recording; playback: Playback }): ReactNode {
  const t = useTranslations();
  const focus = useActivity((activity) => activity.focus);
  const { timeline, step } = playback;
  const { touching, scene } = useMemo(() => {
    const calls = timeline.steps.slice(0, step + 1).flatMap(({ call }) => call ?? []);
    const touching = calls.filter(({ touches }) => touches.length > 0);
    const upToFocus = calls.slice(0, calls.findLastIndex(({ id }) => id === focus) + 1 || undefined);
    const call = upToFocus.findLast(({ touches }) => touches.length > 0);
    const target = call && mainTouch(call);
    if (!call || !target) return { touching };
    const sheets = sheetsAfter(recording, upToFocus);
    return { touching, scene: { recording, call, target, sheets, write: findWrite(recording, call) } };
  }, [recording, timeline, step, focus]);
  const figure = useMemo(() => scene && findFigure(scene.recording, scene.call), [scene]);
  const { useOpenRows } = useSource();
  const openRows = useOpenRows(scene?.call.analysis);

  if (!scene) {
    return (
      <Notice icon={History} title={t(timeline.steps.length > 0 ? "replay.start.title" : "replay.noSteps")}>
        {t("replay.start.text")}
      </Notice>
    );
  }
  const { call, write } = scene;
  const lastOnForm = new Map(touching.map((one) => [getTopForm(one), one]));
  return (
    <>
      <nav aria-label={t("shell.openForms")}>
        <ul className={tabs.tabs}>
          {[...lastOnForm].map(([form, last]) => (
            <FormTab key={form} recording={recording} call={last} isActive={form === getTopForm(call)} />
          ))}
        </ul>
      </nav>
      {write && <WriteStrip call={call} write={write} />}
      {call.analysis ? (
        <AnalysisView key={call.id} result={call.analysis} formPath={scene.target} openRows={openRows} />
      ) : figure ? (
        <FigureView recording={recording} call={call} figure={figure} />
      ) : (
        <RecordedFormView key={call.id} scene={scene} formPath={{ parents: [], form: getTopForm(call) }} />
      )}
    </>
  );
}
