"use client";

import { useMutation } from "@tanstack/react-query";
import { Bot, ListPlus, WifiOff } from "lucide-react";
import { type ReactNode, useId } from "react";
import { Switch } from "react-aria-components";
import { useTranslations } from "use-intl";
import { api } from "@/components/api/request";
import { useStatus } from "@/components/api/status";
import { useMcpOnly } from "@/components/client/mcp-only";
import { Slot } from "@/components/client/slots";
import { CallProposal } from "@/components/form/proposals/proposal";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { ProblemNotice } from "@/components/ui/problem-notice";
import { receiveOlder } from "@/components/viewer/activity-store";
import { CallList } from "@/components/viewer/panel/call-list";
import list from "@/components/viewer/panel/call-list.module.css";
import styles from "@/components/viewer/panel/panel.module.css";
import { RowFilter } from "@/components/viewer/panel/row-filter";
import { useActivity, useActivityStore } from "@/components/viewer/source";
import { EmptyLog } from "./empty-log";
import { useFollowAgent } from "./follow";

function OlderCalls(): ReactNode {
  const t = useTranslations("panel");
  const store = useActivityStore();
  const older = useMutation({
    mutationFn: () => api.calls.get({ before: store.getState().calls[0]?.id }),
    onSuccess: (page) => receiveOlder(store, page),
  });
  if (older.error) return <ProblemNotice problem={older.error} layout="bar" onRetry={() => older.mutate()} />;
  return (
    <Button variant="quiet" className={list.older} isPending={older.isPending} onPress={() => older.mutate()}>
      {t("older")}
    </Button>
  );
}

export function Panel(): ReactNode {
  const t = useTranslations("panel");
  const titleId = useId();
  const store = useActivityStore();
  const mcpOnly = useMcpOnly();
  const operator = useStatus().data?.operator;
  const stream = useActivity((activity) => activity.stream);
  const follow = useActivity((activity) => activity.follow);
  const runHasCalls = useActivity(
    ({ calls, entries, run }) => calls.at(-1)?.run === run || entries.at(-1)?.run === run,
  );
  const newRun = useMutation({ mutationFn: () => api.runs.post() });
  useFollowAgent();
  return (
    <section className={styles.panel} aria-labelledby={titleId} data-stream={stream}>
      <header className={styles.header}>
        <Bot className={styles.agent} />
        <h2 id={titleId}>{t("title")}</h2>
        <span className={styles.stream}>{t(`stream.${stream}`)}</span>
      </header>
      {!mcpOnly && (
        <div className={styles.controls}>
          <Switch className={styles.switch} isSelected={follow} onChange={(on) => store.setState({ follow: on })}>
            {t("follow")}
          </Switch>
          {operator && (
            <Button
              variant="quiet"
              isDisabled={!runHasCalls}
              isPending={newRun.isPending}
              onPress={() => newRun.mutate()}
            >
              <ListPlus className="mirrored" />
              {t("newRun")}
            </Button>
          )}
        </div>
      )}
      {stream === "lost" && (
        <Notice icon={WifiOff} tone="warning" layout="bar" title={t("lost.title")}>
          {t("lost.advice")}
        </Notice>
      )}
      {newRun.error && runHasCalls && <ProblemNotice problem={newRun.error} layout="bar" />}
      <Slot name="PanelHeader" />
      <RowFilter />
      <CallList older={<OlderCalls />} empty={<EmptyLog />} Proposal={CallProposal} />
      <Slot name="PanelFooter" />
    </section>
  );
}
