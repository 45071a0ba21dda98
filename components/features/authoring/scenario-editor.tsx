"use client";

import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { CircleCheck, Info, ListChecks, Play, Save, TriangleAlert, Undo2 } from "lucide-react";
import { useRouter, useSearchParams } from "next/navigation";
import { type ReactNode, useEffect, useEffectEvent } from "react";
import { useLocale, useTranslations } from "use-intl";
import { api } from "@/components/api/request";
import { useStatus } from "@/components/api/status";
import { editorAddress } from "@/components/features/scenarios/addresses";
import { GALLERY_PATH } from "@/components/features/scenarios/use-player";
import { Button } from "@/components/ui/button";
import { Loading } from "@/components/ui/loading";
import { Notice } from "@/components/ui/notice";
import { Page } from "@/components/ui/page";
import { ProblemNotice } from "@/components/ui/problem-notice";
import { ProblemText } from "@/components/ui/problem-text";
import { RadioChoice } from "@/components/ui/radio-choice";
import { listLooseFigures } from "@/lib/features/scenarios/loose-figures";
import styles from "./authoring.module.css";
import { DeleteButton, SaveProblem, TitleField } from "./editor-parts";
import { AddStep, StepCard } from "./step-card";
import { type OpenedScenario, type ScenarioEditing, toScenario, useScenarioEditing } from "./use-scenario-editing";

const WORDS = ["both", "he", "en"] as const;

function Findings({ editing: { draft, rehearsal, rehearsing } }: { editing: ScenarioEditing }): ReactNode {
  const t = useTranslations("authoring");
  const steps = draft.steps.map(({ step }) => step);
  const count = steps.flatMap(listLooseFigures).length;
  const isCurrent = !rehearsing.isPending && rehearsal?.scenario === JSON.stringify(steps);
  return (
    <>
      {rehearsing.error && <ProblemNotice problem={rehearsing.error} layout="bar" />}
      {isCurrent && rehearsal.failure && (
        <Notice icon={TriangleAlert} tone="danger" layout="bar" title={t("rehearsal.stopped")}>
          <ProblemText problem={rehearsal.failure.problem} />
        </Notice>
      )}
      {isCurrent && !rehearsal.failure && <Notice icon={CircleCheck} layout="bar" title={t("rehearsal.passed")} />}
      {count > 0 && (
        <Notice icon={TriangleAlert} tone="warning" layout="bar" title={t("loose.count", { count })}>
          {t("loose.advice")}
        </Notice>
      )}
    </>
  );
}

function Editor({ opened }: { opened: OpenedScenario }): ReactNode {
  const t = useTranslations("authoring");
  const language = useLocale();
  const router = useRouter();
  const queries = useQueryClient();
  const leftOut = Number(useSearchParams().get("leftOut"));
  const simulated = useStatus().data?.source.simulated;
  const editing = useScenarioEditing(opened);
  const { draft, isChanged, change, clear, words, undo, rehearsing } = editing;
  const { name, isOwn } = opened;

  // On a real company a rehearsal costs calls, and ends the run that is on.
  const rehearseAtOnce = useEffectEvent(() => simulated && rehearsing.mutate());
  useEffect(() => void rehearseAtOnce(), [simulated]);

  const save = useMutation({
    async mutationFn(how: "save" | "play" | "copy") {
      if (isChanged) {
        const replaces = how === "copy" ? undefined : { name, revision: draft.revision };
        const saved = await api.scenario.post({ scenario: toScenario(draft), replaces });
        clear({ ...draft, revision: saved.revision });
        if (how === "copy") router.replace(editorAddress(saved.name));
        else await queries.invalidateQueries({ queryKey: ["scenario", name] });
      }
      if (how !== "play") return;
      await api.player.post({ action: "start", scenario: name, language, paused: true });
      router.push("/");
    },
  });

  return (
    <Page title={t("editor")} intro={t(isOwn ? "intro" : "introShared")}>
      <div className={styles.top}>
        <div className={styles.toolbar}>
          <Button
            variant="primary"
            isDisabled={!isChanged}
            isPending={save.isPending}
            onPress={() => save.mutate("save")}
          >
            <Save />
            {t(isChanged ? "save" : "saved")}
          </Button>
          <Button isPending={rehearsing.isPending} onPress={() => rehearsing.mutate()}>
            <ListChecks />
            {t(rehearsing.isPending ? "rehearsal.running" : "rehearsal.run")}
          </Button>
          <Button isPending={save.isPending} onPress={() => save.mutate("play")}>
            <Play />
            {t(isChanged ? "saveAndPlay" : "play")}
          </Button>
          <Button variant="quiet" isDisabled={!undo} onPress={undo}>
            <Undo2 className="mirrored" />
            {t("undo")}
          </Button>
          <Button variant="quiet" className={styles.end} onPress={() => router.push(GALLERY_PATH)}>
            {t("back")}
          </Button>
        </div>
        {save.error && <SaveProblem error={save.error} onCopy={() => save.mutate("copy")} />}
        <Findings editing={editing} />
      </div>
      {leftOut > 0 && <Notice icon={Info} layout="bar" title={t("leftOut", { count: leftOut })} />}
      <div className={styles.fields} inert={save.isPending}>
        <RadioChoice
          label={t("words.label")}
          options={WORDS.map((value) => ({ value, text: t(`words.${value}`) }))}
          value={words.choice}
          onChange={words.choose}
        />
        {(["title", "summary"] as const).map((key) => (
          <TitleField
            key={key}
            label={t(key)}
            value={draft[key]?.[words.language] ?? ""}
            onChange={(typed) => change((now) => ({ ...now, [key]: words.write(now[key], typed) }))}
          />
        ))}
        <div>
          <AddStep editing={editing} index={0} />
          <ol className={styles.steps}>
            {draft.steps.map(({ id }, index) => (
              <StepCard key={id} editing={editing} index={index} />
            ))}
          </ol>
        </div>
      </div>
      <div className={styles.toolbar}>
        <Button variant="quiet" isDisabled={!isChanged} onPress={() => clear()}>
          {t("discard")}
        </Button>
        {isOwn && (
          <DeleteButton
            question={t("deleteScenario")}
            remove={() => api.scenario.delete({ name }).then(() => clear())}
          />
        )}
      </div>
    </Page>
  );
}

export function ScenarioEditor(): ReactNode {
  const name = useSearchParams().get("name") ?? "";
  const { data, error, refetch } = useQuery({
    queryKey: ["scenario", name],
    queryFn: ({ signal }) => api.scenario.get({ name }, { signal }),
    gcTime: 0,
  });
  if (!data) return error ? <ProblemNotice problem={error} onRetry={() => refetch()} /> : <Loading />;
  return <Editor key={name} opened={data} />;
}
