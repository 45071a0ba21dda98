"use client";

import { useInfiniteQuery } from "@tanstack/react-query";
import { type ReactNode, useEffect } from "react";
import { useTranslations } from "use-intl";
import { api } from "@/components/api/request";
import { useStatus } from "@/components/api/status";
import { Button } from "@/components/ui/button";
import { Loading } from "@/components/ui/loading";
import { Page } from "@/components/ui/page";
import page from "@/components/ui/page.module.css";
import { ProblemNotice } from "@/components/ui/problem-notice";
import { useActivityStore } from "@/components/viewer/source";
import type { ListedRun } from "@/lib/features/replay/listing";
import { ImportRun } from "./import-run";
import { RunCard } from "./run-card";
import styles from "./runs.module.css";

/** A busy agent changes the log many times a second. */
const GATHER_MS = 500;

function useLogChanges(onChange: () => void): void {
  const store = useActivityStore();
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const unsubscribe = store.subscribe((now, before) => {
      if (now.calls === before.calls && now.entries === before.entries) return;
      timer ??= setTimeout(() => {
        timer = undefined;
        onChange();
      }, GATHER_MS);
    });
    return () => {
      unsubscribe();
      clearTimeout(timer);
    };
  }, [store, onChange]);
}

function RunList({ title, runs }: { title: string; runs: ListedRun[] }): ReactNode {
  if (runs.length === 0) return null;
  return (
    <section className={styles.list} aria-label={title}>
      <h2>{title}</h2>
      <ul>
        {runs.map((listed) => (
          <RunCard key={listed.id} listed={listed} />
        ))}
      </ul>
    </section>
  );
}

export function Runs(): ReactNode {
  const t = useTranslations("replay.runs");
  const operator = useStatus().data?.operator;
  const list = useInfiniteQuery({
    queryKey: ["replays"],
    queryFn: ({ pageParam: before, signal }) => api.replays.get({ before }, { signal }),
    initialPageParam: undefined as number | undefined,
    getNextPageParam: ({ older }) => older,
    staleTime: 0,
  });
  useLogChanges(list.refetch);
  const runs = list.data?.pages.flatMap((one) => one.runs);
  return (
    <Page title={t("title")} intro={t("intro")}>
      {operator && <ImportRun />}
      {list.error && <ProblemNotice problem={list.error} layout="bar" onRetry={() => list.refetch()} />}
      {list.isPending && <Loading />}
      <RunList title={t("imported")} runs={list.data?.pages[0]?.imported ?? []} />
      <RunList title={t("logged")} runs={runs ?? []} />
      {runs?.length === 0 && <p className={page.muted}>{t("none")}</p>}
      {list.hasNextPage && (
        <Button isPending={list.isFetchingNextPage} onPress={() => list.fetchNextPage()}>
          {t("older")}
        </Button>
      )}
    </Page>
  );
}
