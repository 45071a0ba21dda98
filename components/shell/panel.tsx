"use client";

import { useMutation } from "@tanstack/react-query";
import { Bot, ListPlus, WifiOff } from "lucide-react";
import { type ReactNode, useId } from "react";
import { Switch } from "react-aria-components";
import { useTranslations } from "use-intl";
import { api } from "@/components/api/request";
import { useMcpOnly } from "@/components/client/mcp-only";
import { Chat } from "@/components/features/chat/chat";
import { RunWrites } from "@/components/features/journal/run-writes";
import { MailLocks } from "@/components/features/outbox/locks";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { ProblemNotice } from "@/components/ui/problem-notice";
import { CallList } from "@/components/viewer/panel/call-list";
import { useFollowAgent } from "@/components/viewer/panel/follow";
import styles from "@/components/viewer/panel/panel.module.css";
import { RowFilter } from "@/components/viewer/panel/row-filter";
import { useActivity, useActivityStore } from "@/components/viewer/source";

export function Panel(): ReactNode {
  const t = useTranslations("panel");
  const titleId = useId();
  const store = useActivityStore();
  const mcpOnly = useMcpOnly();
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
          <Button
            variant="quiet"
            isDisabled={!runHasCalls}
            isPending={newRun.isPending}
            onPress={() => newRun.mutate()}
          >
            <ListPlus className="mirrored" />
            {t("newRun")}
          </Button>
        </div>
      )}
      {stream === "lost" && (
        <Notice icon={WifiOff} tone="warning" layout="bar" title={t("lost.title")}>
          {t("lost.advice")}
        </Notice>
      )}
      {newRun.error && runHasCalls && <ProblemNotice problem={newRun.error} layout="bar" />}
      <MailLocks />
      <RunWrites />
      <RowFilter />
      <CallList />
      {!mcpOnly && <Chat />}
    </section>
  );
}
