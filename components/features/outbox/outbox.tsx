"use client";

import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { MailOpen } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { LIVE } from "@/components/api/query-client";
import { api } from "@/components/api/request";
import { useStatus } from "@/components/api/status";
import cards from "@/components/features/requests/requests.module.css";
import { Button } from "@/components/ui/button";
import { Loading } from "@/components/ui/loading";
import { Moment } from "@/components/ui/moment";
import { Notice } from "@/components/ui/notice";
import { Page } from "@/components/ui/page";
import page from "@/components/ui/page.module.css";
import { ProblemNotice } from "@/components/ui/problem-notice";
import { useDisplayName } from "@/components/ui/use-display-name";
import { GuardsOff } from "@/components/viewer/panel/lock-note";
import type { Mail } from "@/lib/core/mail/outbox";
import { MailLocks } from "./locks";
import styles from "./mail.module.css";

function Message({ mail }: { mail: Mail }): ReactNode {
  const displayName = useDisplayName();
  const t = useTranslations("mail.outbox");
  const { holder, role, to, subject, body, sentAt, unguarded } = mail;
  return (
    <li className={cards.request}>
      <header>
        <strong className={styles.to}>{t.rich("to", { to, bdi: (address) => <bdi>{address}</bdi> })}</strong>
        <bdi>{holder === role ? displayName(role) : `${displayName(holder)} (${displayName(role)})`}</bdi>
        <Moment at={sentAt} />
        {unguarded && <GuardsOff />}
      </header>
      <h2 className={styles.subject}>{subject || t("noSubject")}</h2>
      <div className={styles.body}>{body}</div>
    </li>
  );
}

export function Outbox(): ReactNode {
  const t = useTranslations("mail.outbox");
  const operator = useStatus().data?.operator;
  const queries = useQueryClient();
  const { data, error, refetch } = useQuery({
    queryKey: ["outbox"],
    meta: LIVE,
    queryFn: ({ signal }) => api.outbox.get(undefined, { signal }),
    refetchOnMount: "always",
  });
  const empty = useMutation({
    mutationFn: () => api.outbox.delete(),
    onSuccess: () => queries.invalidateQueries({ queryKey: ["outbox"] }),
  });
  if (!data) return error ? <ProblemNotice problem={error} onRetry={() => refetch()} /> : <Loading />;
  const { mails, total } = data;
  return (
    <Page title={t("title")} intro={t("intro")}>
      <MailLocks />
      {total === 0 && <Notice icon={MailOpen} title={t("none")} />}
      <ul className={cards.list} aria-label={t("title")}>
        {mails.map((mail) => (
          <Message key={mail.id} mail={mail} />
        ))}
      </ul>
      {total > mails.length && <p className={page.muted}>{t("latest", { shown: mails.length, total })}</p>}
      {operator && total > 0 && (
        <div>
          <Button isPending={empty.isPending} onPress={() => empty.mutate()}>
            {t("empty")}
          </Button>
        </div>
      )}
      {empty.error && <ProblemNotice problem={empty.error} layout="bar" />}
    </Page>
  );
}
