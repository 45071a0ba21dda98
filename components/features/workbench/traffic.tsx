import { useQuery } from "@tanstack/react-query";
import { Pause, Play, TriangleAlert } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Tab, TabList, TabPanel, Tabs } from "react-aria-components";
import { useFormatter, useTranslations } from "use-intl";
import { LIVE } from "@/components/api/query-client";
import { api } from "@/components/api/request";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import shared from "@/components/ui/page.module.css";
import { ProblemNotice } from "@/components/ui/problem-notice";
import { Snippet } from "@/components/ui/snippet";
import { StatusBadge } from "@/components/ui/status-badge";
import { isFailure } from "@/lib/core/errors/failure";
import type { Passage } from "@/lib/core/odata/traffic";
import { Lead } from "./parts";
import styles from "./traffic.module.css";
import page from "./workbench.module.css";

function Commands({ passage: { id, at, method, path } }: { passage: Passage }): ReactNode {
  const t = useTranslations("workbench.traffic");
  const { data, error } = useQuery({
    queryKey: ["curl", id, at],
    queryFn: ({ signal }) => api["workbench/curl"].get({ id }, { signal }),
  });
  if (isFailure(error, "unsupported")) return <p className={page.muted}>{t("notKept")}</p>;
  if (error) return <ProblemNotice layout="bar" problem={error} />;
  return (
    data && (
      <>
        <Tabs defaultSelectedKey={navigator.platform.startsWith("Win") ? "powerShell" : "curl"}>
          <TabList aria-label={t("shell")} className={shared.tabs}>
            <Tab id="powerShell">PowerShell</Tab>
            <Tab id="curl">curl</Tab>
          </TabList>
          <TabPanel id="powerShell">
            <Snippet text={data.powerShell} />
          </TabPanel>
          <TabPanel id="curl">
            <Snippet text={data.curl} />
          </TabPanel>
        </Tabs>
        {method !== "GET" && path !== "$batch" && (
          <Notice layout="bar" tone="warning" icon={TriangleAlert} title={t("writes")} />
        )}
      </>
    )
  );
}

function Request({ passage }: { passage: Passage }): ReactNode {
  const t = useTranslations("workbench.traffic");
  const format = useFormatter();
  const [open, setOpen] = useState(false);
  const { at, method, path, status, ms, bytes } = passage;
  return (
    <details className={styles.request} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary dir="ltr">
        <time dateTime={at}>{format.dateTime(new Date(at), { timeStyle: "medium", hourCycle: "h23" })}</time>
        <StatusBadge tone={status && status < 300 ? "success" : "danger"}>{status ?? t("noAnswer")}</StatusBadge>
        <code>
          <strong>{method}</strong> {decodeURIComponent(path)}
        </code>
        <span>{t("cost", { ms, kilobytes: bytes / 1000 })}</span>
      </summary>
      {open && (
        <div>
          <Commands passage={passage} />
        </div>
      )}
    </details>
  );
}

export function Traffic(): ReactNode {
  const t = useTranslations("workbench.traffic");
  const [paused, setPaused] = useState(false);
  const { data, error, refetch } = useQuery({
    queryKey: ["traffic"],
    meta: LIVE,
    queryFn: ({ signal }) => api["workbench/traffic"].get(undefined, { signal }),
    refetchOnMount: "always",
    enabled: !paused,
  });
  return (
    <>
      <Lead text={t("about")}>
        <Button onPress={() => setPaused(!paused)}>
          {paused ? <Play className="mirrored" /> : <Pause />}
          {t(paused ? "resume" : "pause")}
        </Button>
      </Lead>
      {error && <ProblemNotice layout="bar" problem={error} onRetry={() => refetch()} />}
      <div className={page.card}>
        {data?.length === 0 && <p className={page.empty}>{t("none")}</p>}
        {data?.map((passage) => (
          <Request key={`${passage.id} ${passage.at}`} passage={passage} />
        ))}
      </div>
    </>
  );
}
