"use client";

import { useMutation, useQuery } from "@tanstack/react-query";
import { HardDrive, RefreshCw, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useFormatter, useTranslations } from "use-intl";
import { LIVE } from "@/components/api/query-client";
import { api } from "@/components/api/request";
import { Button } from "@/components/ui/button";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { Loading } from "@/components/ui/loading";
import { Notice } from "@/components/ui/notice";
import { Page } from "@/components/ui/page";
import { ProblemNotice } from "@/components/ui/problem-notice";
import type { CopyStatus } from "@/lib/core/copy/status";
import styles from "./copy.module.css";
import { GroupCard, Megabytes } from "./group-card";

const EXAMPLE = "copy: { forms: [ORDERS, AINVOICES, LOGPART], every: 15m }";
const HOUR_MS = 3_600_000;

function Figures({ copy: { everyMs, cost, refreshCalls, groups } }: { copy: CopyStatus }): ReactNode {
  const t = useTranslations("copy");
  const format = useFormatter();
  const [unit, ms] = everyMs > HOUR_MS ? ["hour", HOUR_MS] : everyMs > 60_000 ? ["minute", 60_000] : ["second", 1000];
  const onDisk = groups.flatMap(({ holdings }) => holdings).reduce((sum, { bytes }) => sum + bytes, 0);
  const figures = {
    every: format.number(everyMs / ms, { style: "unit", unit, unitDisplay: "long" }),
    onDisk: <Megabytes bytes={onDisk} />,
    totalCalls: format.number(cost.calls),
    downloaded: <Megabytes bytes={cost.bytes} />,
    ...(refreshCalls !== undefined && { refreshCalls: format.number(refreshCalls) }),
  };
  return (
    <dl className={styles.figures}>
      {(Object.keys(figures) as (keyof typeof figures)[]).map((name) => (
        <div key={name}>
          <dt>{t(name)}</dt>
          <dd>{figures[name]}</dd>
        </div>
      ))}
    </dl>
  );
}

function EraseButton({ calls }: { calls: number }): ReactNode {
  const t = useTranslations("copy");
  const [isOpen, setOpen] = useState(false);
  const erase = useMutation({ mutationFn: () => api.copy.delete(), onSuccess: () => setOpen(false) });
  return (
    <>
      <Button onPress={() => setOpen(true)}>
        <Trash2 />
        {t("erase")}
      </Button>
      <ConfirmDialog
        title={t("erase")}
        warning={t("eraseWarning", { calls })}
        action={erase}
        isOpen={isOpen}
        onOpenChange={setOpen}
      />
    </>
  );
}

function Holdings({ copy }: { copy: CopyStatus }): ReactNode {
  const t = useTranslations("copy");
  const refresh = useMutation({ mutationFn: () => api.copy.post() });
  const { isStopped, isRefreshing, groups } = copy;
  return (
    <>
      {isStopped ? (
        <Notice icon={HardDrive} title={t("stopped")}>
          {t("stoppedHelp")}
        </Notice>
      ) : (
        <Figures copy={copy} />
      )}
      <div className={styles.actions}>
        <Button variant="primary" isPending={refresh.isPending || isRefreshing} onPress={() => refresh.mutate()}>
          <RefreshCw />
          {t(isStopped ? "start" : "refresh")}
        </Button>
        {!isStopped && <EraseButton calls={groups.reduce((sum, { calls }) => sum + calls, 0)} />}
      </div>
      {refresh.error && <ProblemNotice problem={refresh.error} layout="bar" />}
      <ul className={styles.list} aria-label={t("title")}>
        {groups.map((group) => (
          <GroupCard key={group.name} group={group} />
        ))}
      </ul>
    </>
  );
}

export function LocalCopy(): ReactNode {
  const t = useTranslations("copy");
  const { data, error, refetch } = useQuery({
    queryKey: ["copy"],
    meta: LIVE,
    queryFn: ({ signal }) => api.copy.get(undefined, { signal }),
    refetchOnMount: "always",
  });
  if (!data) return error ? <ProblemNotice problem={error} onRetry={() => refetch()} /> : <Loading />;
  return (
    <Page title={t("title")} intro={t("intro")}>
      {data.copy ? (
        <Holdings copy={data.copy} />
      ) : (
        <Notice icon={HardDrive} title={t("none")}>
          {t("noneHelp")}
          <code dir="ltr" className={styles.example}>
            {EXAMPLE}
          </code>
        </Notice>
      )}
    </Page>
  );
}
