import { type ReactNode, useEffect, useRef } from "react";
import { Tab, TabList, TabPanel, Tabs } from "react-aria-components";
import { useTranslations } from "use-intl";
import { ProblemNotice } from "@/components/ui/problem-notice";
import { useSource } from "@/components/viewer/source";
import type { Call, CallDetail } from "@/lib/core/activity/call";
import { withoutScreenText } from "@/lib/core/errors/failure";
import type { Exchange } from "@/lib/core/odata/exchange";
import styles from "./call-details.module.css";

function Code({ text }: { text: string }): ReactNode {
  return (
    <pre dir="ltr" className={styles.code}>
      {text}
    </pre>
  );
}

function Request({ exchange }: { exchange: Exchange }): ReactNode {
  const t = useTranslations("panel.details");
  const { method, path, body, status, ms, bytes } = exchange;
  return (
    <li>
      <Code text={`${method} ${decodeURIComponent(path.replace(/[?&]/g, "\n"))}`} />
      <details className={styles.sent}>
        <summary data-failed={status === undefined || status >= 400 || undefined}>
          {status === undefined ? t("noAnswer") : t("answer", { status, ms, kilobytes: bytes / 1000 })}
          <span>{t("asSent")}</span>
        </summary>
        <Code text={[`${method} ${path}`, ...(body ? [body] : [])].join("\n\n")} />
      </details>
    </li>
  );
}

function Sections({ detail }: { detail: CallDetail }): ReactNode {
  const t = useTranslations("panel.details");
  const result = detail.result ?? (detail.problem && { error: withoutScreenText(detail.problem) });
  const tabs = useRef<HTMLDivElement>(null);
  useEffect(() => {
    tabs.current?.scrollIntoView({ block: "nearest" });
  }, []);
  return (
    <Tabs ref={tabs} className={styles.details}>
      <TabList aria-label={t("toggle")} className={styles.tabs}>
        <Tab id="arguments">{t("arguments")}</Tab>
        <Tab id="result">{t("result")}</Tab>
        <Tab id="requests">{t("requests")}</Tab>
      </TabList>
      <TabPanel id="arguments" className={styles.section}>
        <Code text={`${detail.tool} ${JSON.stringify(detail.arguments ?? {}, null, 2)}`} />
      </TabPanel>
      <TabPanel id="result" className={styles.section}>
        {result ? <Code text={JSON.stringify(result, null, 2)} /> : <p>{t("noResult")}</p>}
      </TabPanel>
      <TabPanel id="requests" className={styles.section}>
        {detail.exchanges.length === 0 && <p>{t("noRequests")}</p>}
        <ol>
          {detail.exchanges.map((exchange, index) => (
            <Request key={index} exchange={exchange} />
          ))}
        </ol>
      </TabPanel>
    </Tabs>
  );
}

export function CallDetails({ call }: { call: Call }): ReactNode {
  const { data, error, refetch } = useSource().useCallDetail(call);
  if (error) return <ProblemNotice problem={error} layout="bar" onRetry={() => refetch?.()} />;
  return data && <Sections detail={data} />;
}
