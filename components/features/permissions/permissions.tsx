"use client";

import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { api } from "@/components/api/request";
import { Loading } from "@/components/ui/loading";
import { Page } from "@/components/ui/page";
import page from "@/components/ui/page.module.css";
import { ProblemNotice } from "@/components/ui/problem-notice";
import { CheckList } from "./check-list";
import styles from "./permissions.module.css";
import { RoleList } from "./role-list";
import { ToolGroups } from "./tool-groups";
import { WriteLimits } from "./write-limits";

const NEVER = ["delete", "approve", "widen"] as const;

export function PermissionsView(): ReactNode {
  const t = useTranslations("verification.page");
  const { data, error, refetch } = useQuery({
    queryKey: ["permissions"],
    queryFn: ({ signal }) => api.permissions.get(undefined, { signal }),
    // It follows from the schema, which can be refreshed.
    refetchOnMount: "always",
  });
  if (error) return <ProblemNotice problem={error} onRetry={() => refetch()} />;
  if (!data) return <Loading />;
  return (
    <Page title={t("title")} intro={t("intro")}>
      <RoleList permissions={data} />
      <WriteLimits permissions={data} />
      <ToolGroups permissions={data} />
      <section className={page.section}>
        <h2>{t("never.title")}</h2>
        <ul className={styles.list}>
          {NEVER.map((what) => (
            <li key={what}>{t(`never.${what}`)}</li>
          ))}
        </ul>
      </section>
      <CheckList permissions={data} />
      <details className={styles.manifest}>
        <summary>{t("manifest")}</summary>
        <pre dir="ltr">{JSON.stringify(data.manifest, null, 2)}</pre>
      </details>
    </Page>
  );
}
