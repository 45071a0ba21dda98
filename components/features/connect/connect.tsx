"use client";

import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { useTranslations } from "use-intl";
import { LIVE } from "@/components/api/query-client";
import { api } from "@/components/api/request";
import { useStatus } from "@/components/api/status";
import { useMcpOnly } from "@/components/client/mcp-only";
import { Page } from "@/components/ui/page";
import page from "@/components/ui/page.module.css";
import { ProblemNotice } from "@/components/ui/problem-notice";
import { Snippet } from "@/components/ui/snippet";
import type { NewToken } from "@/lib/core/auth/connection";
import { BudgetList } from "./budget-list";
import { ClientList } from "./client-list";
import { ClientSetup } from "./client-setup";
import { TokenForm } from "./token-form";
import { TokenList } from "./token-list";
import { ViewLink } from "./view-link";

function Section({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className={page.section} aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

export function Connect(): ReactNode {
  const t = useTranslations("connect");
  const view = useTranslations("gate.view");
  const operator = useStatus().data?.operator;
  const mcpOnly = useMcpOnly();
  const [made, setMade] = useState<NewToken>();
  const {
    data: info,
    error,
    refetch,
  } = useQuery({
    queryKey: ["connect"],
    meta: LIVE,
    queryFn: ({ signal }) => api.connect.get(undefined, { signal }),
    refetchOnMount: "always",
  });
  if (!info) return error && <ProblemNotice problem={error} onRetry={() => refetch()} />;
  const token = info.tokens.some(({ id }) => id === made?.id) ? made : undefined;
  return (
    <Page title={t("title")} intro={t("intro")}>
      <Section title={t("setup")}>
        <ClientSetup info={info} token={token} />
      </Section>
      <Section title={t("tokens.title")}>
        <p className={page.muted}>{t(operator ? "tokens.about" : "tokens.signIn")}</p>
        {operator && <TokenForm roles={info.roles} onMade={setMade} />}
        {token && (
          <>
            <p role="status">{t("tokens.once")}</p>
            <Snippet text={token.secret} />
          </>
        )}
        <TokenList tokens={info.tokens} />
      </Section>
      <BudgetList tokens={info.tokens} />
      <Section title={t("clients.title")}>
        <ClientList info={info} />
      </Section>
      {operator && !mcpOnly && (
        <Section title={view("title")}>
          <ViewLink info={info} />
        </Section>
      )}
    </Page>
  );
}
