import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { api } from "@/components/api/request";
import { RoleChoice } from "@/components/features/connect/role-choice";
import { Loading } from "@/components/ui/loading";
import { ProblemNotice } from "@/components/ui/problem-notice";
import { Choice } from "./choice";
import { useBench } from "./draft";
import { Lead } from "./parts";
import { ToolCall } from "./tool-call";
import styles from "./tools.module.css";
import page from "./workbench.module.css";

export function ToolBench(): ReactNode {
  const t = useTranslations("workbench.tools");
  const role = useBench((bench) => bench.role);
  const chosen = useBench((bench) => bench.tool);
  const { data, error, refetch } = useQuery({
    queryKey: ["tools", role],
    queryFn: ({ signal }) => api["workbench/tools"].get({ role }, { signal }),
    placeholderData: keepPreviousData,
  });
  if (!data) return error ? <ProblemNotice problem={error} onRetry={() => refetch()} /> : <Loading />;
  const tool = data.tools.find(({ name }) => name === chosen) ?? data.tools[0];
  const shownRole = role ?? data.role;
  return (
    <>
      <Lead text={t("about")} />
      <div className={`${page.card} ${styles.pickers}`}>
        <RoleChoice roles={data.roles} role={shownRole} onChange={(next) => useBench.setState({ role: next })} />
        {tool && (
          <div className={styles.picker}>
            <span className={page.small}>{t("tool")}</span>
            <Choice
              label={t("tool")}
              options={data.tools.map(({ name }) => ({ id: name, text: name }))}
              value={tool.name}
              onChange={(name) => useBench.setState({ tool: name })}
            />
          </div>
        )}
      </div>
      {tool ? (
        <ToolCall key={`${shownRole} ${tool.name}`} role={shownRole} tool={tool} />
      ) : (
        <p className={page.empty}>{t("none")}</p>
      )}
    </>
  );
}
