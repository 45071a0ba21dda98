"use client";

import { useQuery } from "@tanstack/react-query";
import { KeyRound, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { useLocale, useTranslations } from "use-intl";
import { LIVE } from "@/components/api/query-client";
import { api } from "@/components/api/request";
import { usePerson } from "@/components/client/person";
import { Button } from "@/components/ui/button";
import { Loading } from "@/components/ui/loading";
import { Notice } from "@/components/ui/notice";
import { Page } from "@/components/ui/page";
import page from "@/components/ui/page.module.css";
import { ProblemNotice } from "@/components/ui/problem-notice";
import { Snippet } from "@/components/ui/snippet";
import { isolated } from "@/lib/core/text/isolated";
import { ConnectionList } from "./connection-list";
import styles from "./people.module.css";
import { usePeopleChange } from "./use-people-change";

function OwnAccount({ name }: { name: string }): ReactNode {
  const t = useTranslations("people");
  const language = useLocale();
  const { data, error, refetch } = useQuery({
    queryKey: ["people", "account"],
    meta: LIVE,
    queryFn: ({ signal }) => api.account.get(undefined, { signal }),
    refetchOnMount: "always",
  });
  const token = usePeopleChange(() => api["account/connections"].post());
  if (!data) return error ? <ProblemNotice problem={error} onRetry={() => refetch()} /> : <Loading />;
  const made = data.connections.some(({ id }) => id === token.data?.id) ? token.data : undefined;
  return (
    <Page title={t("account.title")} intro={t("account.intro", { name: isolated(name) })}>
      <section className={page.section}>
        <h2>{t("account.connect")}</h2>
        <p className={page.muted}>{t("account.how")}</p>
        <Snippet text={data.mcpUrl} />
        {data.asksNoSignIn && <Notice icon={TriangleAlert} tone="warning" layout="bar" title={t("account.open")} />}
      </section>
      <section className={page.section}>
        <h2>{t("account.abilities")}</h2>
        <ul className={styles.abilities}>
          {data.abilities.map((ability) => (
            <li key={ability.en}>{ability[language]}</li>
          ))}
        </ul>
      </section>
      <section className={page.section}>
        <h2>{t("connections.title")}</h2>
        <ConnectionList connections={data.connections} end={(id) => api["account/connections"].delete({ id })} />
        <div className={styles.row}>
          <span className={page.muted}>{t("account.noSignIn")}</span>
          <Button isPending={token.isPending} onPress={() => token.mutate()}>
            <KeyRound />
            {t("account.makeToken")}
          </Button>
        </div>
        {token.error && <ProblemNotice problem={token.error} layout="bar" />}
        {made && <p role="status">{t("account.once")}</p>}
        {made && <Snippet text={made.secret} />}
      </section>
    </Page>
  );
}

export function Account(): ReactNode {
  const t = useTranslations("people");
  const person = usePerson();
  if (person) return <OwnAccount name={person.name} />;
  return (
    <Page title={t("account.title")} intro={t("errors.notAPerson")}>
      {null}
    </Page>
  );
}
