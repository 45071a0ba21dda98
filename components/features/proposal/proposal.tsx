"use client";

import { useMutation, useQuery } from "@tanstack/react-query";
import { CircleCheck, Download, TriangleAlert } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Checkbox, CheckboxGroup } from "react-aria-components";
import { useLocale, useTranslations } from "use-intl";
import { api } from "@/components/api/request";
import { saveFile } from "@/components/form/files/downloads";
import { Button } from "@/components/ui/button";
import { Loading } from "@/components/ui/loading";
import { Moment } from "@/components/ui/moment";
import { Notice } from "@/components/ui/notice";
import { Page } from "@/components/ui/page";
import page from "@/components/ui/page.module.css";
import { ProblemNotice } from "@/components/ui/problem-notice";
import { RadioChoice } from "@/components/ui/radio-choice";
import { textIn } from "@/lib/core/activity/conversation";
import { LANGUAGES } from "@/lib/core/text/language";
import { chooseRuns, listShowable, MOST_RUNS } from "@/lib/features/proposal/choose-runs";
import type { ListedRun } from "@/lib/features/replay/listing";
import styles from "./proposal.module.css";

function ProposalForm({ runs }: { runs: ListedRun[] }): ReactNode {
  const t = useTranslations();
  const locale = useLocale();
  const [language, setLanguage] = useState(locale);
  const [ticked, setTicked] = useState<string[]>();
  const chosen = ticked ?? chooseRuns(runs);
  const make = useMutation({
    mutationFn: () => {
      const oldestFirst = runs.flatMap(({ id }) => (chosen.includes(id) ? id : [])).reverse();
      return api.proposal.post({ language, runs: oldestFirst });
    },
    onSuccess: ({ base64, name }) =>
      saveFile(
        Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)),
        name,
      ),
  });
  return (
    <section className={page.section}>
      <h2>{t("proposal.page.runs")}</h2>
      <p className={page.muted}>
        {runs.length > 0 ? t("proposal.page.runsHint", { count: MOST_RUNS }) : t("proposal.page.noRuns")}
      </p>
      <CheckboxGroup aria-label={t("proposal.page.runs")} className={styles.runs} value={chosen} onChange={setTicked}>
        {runs.map(({ id, run, opening }) => (
          <Checkbox key={id} value={id} isDisabled={chosen.length >= MOST_RUNS && !chosen.includes(id)}>
            <CircleCheck aria-hidden />
            <bdi>{textIn((run.kind === "model" ? opening : run.title) ?? opening ?? "", locale)}</bdi>
            <Moment at={run.startedAt} dated />
          </Checkbox>
        ))}
      </CheckboxGroup>
      <RadioChoice
        label={t("proposal.page.language")}
        options={LANGUAGES.map((value) => ({ value, text: t(`video.languages.${value}`) }))}
        value={language}
        onChange={setLanguage}
      />
      <div className={page.actions}>
        <Button variant="primary" isPending={make.isPending} onPress={() => make.mutate()}>
          <Download />
          {t(make.isPending ? "proposal.page.working" : "proposal.page.download")}
        </Button>
      </div>
      {make.error && <ProblemNotice problem={make.error} layout="bar" />}
      {make.data && (
        <Notice icon={CircleCheck} layout="bar" title={t("proposal.page.done", { blanks: make.data.blanks })} />
      )}
      {make.data?.warnings.map((warning) => (
        <Notice key={warning.en} icon={TriangleAlert} tone="warning" layout="bar" title={warning[locale]} />
      ))}
    </section>
  );
}

export function Proposal(): ReactNode {
  const t = useTranslations();
  const list = useQuery({ queryKey: ["replays", "newest"], queryFn: () => api.replays.get({}), staleTime: 0 });
  return (
    <Page title={t("shell.pages.proposal")} intro={t("proposal.page.intro")}>
      {list.error && <ProblemNotice problem={list.error} layout="bar" onRetry={() => list.refetch()} />}
      {list.isPending && <Loading />}
      {list.data && <ProposalForm runs={listShowable([...list.data.runs, ...list.data.imported])} />}
    </Page>
  );
}
