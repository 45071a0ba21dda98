"use client";

import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { Check, Inbox } from "lucide-react";
import type { ReactNode } from "react";
import { useLocale, useTranslations } from "use-intl";
import { useNamedForms } from "@/components/api/forms";
import { LIVE } from "@/components/api/query-client";
import { api } from "@/components/api/request";
import { useStatus } from "@/components/api/status";
import { useMcpOnly } from "@/components/client/mcp-only";
import { openForm } from "@/components/form/state/workspace";
import { Button } from "@/components/ui/button";
import { Loading } from "@/components/ui/loading";
import { Moment } from "@/components/ui/moment";
import { Notice } from "@/components/ui/notice";
import { Page } from "@/components/ui/page";
import { ProblemNotice } from "@/components/ui/problem-notice";
import { StatusBadge } from "@/components/ui/status-badge";
import { useDisplayName } from "@/components/ui/use-display-name";
import type { ChangeRequest } from "@/lib/core/policy/change-requests";
import styles from "./requests.module.css";

/** An agent may name a form that this tenant lacks. */
function NamedForm({ name }: { name: string }): ReactNode {
  const t = useTranslations("policy.requests");
  const language = useLocale();
  const [known] = useNamedForms([name]);
  const mcpOnly = useMcpOnly();
  if (!known || mcpOnly) return <bdi>{known?.title[language] ?? name}</bdi>;
  return <Button onPress={() => openForm(name)}>{t("open", { title: known.title[language] })}</Button>;
}

function Request({ request }: { request: ChangeRequest }): ReactNode {
  const displayName = useDisplayName();
  const t = useTranslations("policy.requests");
  const { operator, person } = useStatus().data ?? {};
  const queries = useQueryClient();
  const { id, createdAt, holder, role, form, summary, handledAt } = request;
  const mark = useMutation({
    mutationFn: () => api.requests.post({ id, handled: !handledAt }),
    onSuccess: () => queries.invalidateQueries({ queryKey: ["requests"] }),
  });
  return (
    <li className={styles.request}>
      <header>
        <StatusBadge tone={handledAt ? "success" : "warning"}>{t(handledAt ? "handled" : "waiting")}</StatusBadge>
        <bdi>{holder === role ? displayName(role) : `${displayName(holder)} (${displayName(role)})`}</bdi>
        <Moment at={createdAt} />
      </header>
      <p>
        <bdi>{summary}</bdi>
      </p>
      <footer>
        {form && <NamedForm name={form} />}
        {(operator || person?.can.approve) && (
          <Button variant={handledAt ? "quiet" : "primary"} isPending={mark.isPending} onPress={() => mark.mutate()}>
            {!handledAt && <Check />}
            {t(handledAt ? "reopen" : "markHandled")}
          </Button>
        )}
      </footer>
      {mark.error && <ProblemNotice problem={mark.error} layout="bar" />}
    </li>
  );
}

export function Requests(): ReactNode {
  const t = useTranslations("policy.requests");
  const { data, error, refetch } = useQuery({
    queryKey: ["requests"],
    meta: LIVE,
    queryFn: ({ signal }) => api.requests.get(undefined, { signal }),
    refetchOnMount: "always",
  });
  if (!data) return error ? <ProblemNotice problem={error} onRetry={() => refetch()} /> : <Loading />;
  return (
    <Page title={t("title")} intro={t("intro")}>
      {data.requests.length === 0 && <Notice icon={Inbox} title={t("none")} />}
      <ul className={styles.list} aria-label={t("title")}>
        {data.requests.map((request) => (
          <Request key={request.id} request={request} />
        ))}
      </ul>
    </Page>
  );
}
