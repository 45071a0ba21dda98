"use client";

import { BellOff, CircleCheck, EyeOff, SearchX } from "lucide-react";
import { useSearchParams } from "next/navigation";
import { type ReactNode, useState } from "react";
import { useLocale, useTranslations } from "use-intl";
import { SlimBar } from "@/components/shell/top-bar";
import { Button } from "@/components/ui/button";
import { Loading } from "@/components/ui/loading";
import { Notice } from "@/components/ui/notice";
import { ProblemNotice } from "@/components/ui/problem-notice";
import type { InboxItem } from "@/lib/features/inbox/inbox";
import { DecisionDialog } from "./decision-dialog";
import styles from "./inbox.module.css";
import { RequestCard } from "./request-card";
import { useDecide, useInbox } from "./use-inbox";

const isWaiting = ({ write }: InboxItem): boolean => write.status === "pending_approval";

export function Inbox(): ReactNode {
  const t = useTranslations("inbox");
  const language = useLocale();
  const linked = useSearchParams().get("write") ?? undefined;
  const { data, error, refetch } = useInbox(linked);
  const decide = useDecide();
  const [ticked, setTicked] = useState<string[]>([]);
  const [asking, setAsking] = useState<{ items: InboxItem[]; approved: boolean }>();

  const isLinked = ({ write }: InboxItem): number => Number(write.id === linked);
  const items = (data?.items ?? []).toSorted((one, other) => isLinked(other) - isLinked(one));
  const waiting = items.filter(isWaiting);
  const chosen = waiting.filter(({ write }) => ticked.includes(write.id));
  const isAllChosen = chosen.length === waiting.length;

  return (
    <div className={styles.frame}>
      <title>{t("title")}</title>
      <SlimBar />
      <main className={styles.main} aria-busy={!data && !error}>
        <header className={styles.head}>
          <h1>{data ? t("heading", { count: waiting.length }) : t("title")}</h1>
          {data?.mayDecide && waiting.length > 1 && (
            <Button onPress={() => setTicked(isAllChosen ? [] : waiting.map(({ write }) => write.id))}>
              {t(isAllChosen ? "chooseNone" : "chooseAll")}
            </Button>
          )}
        </header>
        {error && <ProblemNotice problem={error} layout="bar" onRetry={refetch} />}
        {!data && !error && <Loading />}
        {data && linked && !items.some(isLinked) && <Notice icon={SearchX} layout="bar" title={t("noSuchRequest")} />}
        {data?.notifyTrouble && (
          <Notice icon={BellOff} tone="warning" layout="bar" title={t("notify.title")}>
            {data.notifyTrouble[language]}
          </Notice>
        )}
        {data && items.length === 0 && <Notice icon={CircleCheck} title={t("empty")} />}
        <ul className={styles.list} aria-label={t("title")}>
          {items.map((item) => {
            const { id } = item.write;
            const isDeciding = decide.variables?.ids.includes(id) === true;
            return (
              <RequestCard
                key={id}
                item={item}
                mayDecide={data?.mayDecide === true}
                isBusy={isDeciding && decide.isPending}
                problem={isDeciding ? (decide.error ?? decide.data?.problems[id]) : undefined}
                isTicked={ticked.includes(id)}
                onTick={(on) => setTicked(on ? [...ticked, id] : ticked.filter((other) => other !== id))}
                onApprove={() => decide.mutate({ ids: [id], approved: true })}
                onDecline={() => setAsking({ items: [item], approved: false })}
              />
            );
          })}
        </ul>
        {!!data?.outsideRole && (
          <Notice icon={EyeOff} layout="bar" title={t("outsideRole", { count: data.outsideRole })} />
        )}
      </main>
      {chosen.length > 0 && (
        <footer className={styles.together}>
          <Button variant="primary" onPress={() => setAsking({ items: chosen, approved: true })}>
            {t("approveChosen", { count: chosen.length })}
          </Button>
          <Button onPress={() => setAsking({ items: chosen, approved: false })}>
            {t("declineChosen", { count: chosen.length })}
          </Button>
        </footer>
      )}
      {asking && (
        <DecisionDialog
          {...asking}
          onClose={() => setAsking(undefined)}
          onDecide={(reason) =>
            decide.mutateAsync({ ids: asking.items.map(({ write }) => write.id), approved: asking.approved, reason })
          }
        />
      )}
    </div>
  );
}
