import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { LIVE } from "@/components/api/query-client";
import { api } from "@/components/api/request";
import { Button } from "@/components/ui/button";
import page from "@/components/ui/page.module.css";
import { ProblemNotice } from "@/components/ui/problem-notice";
import { useDisplayName } from "@/components/ui/use-display-name";
import type { TokenInfo } from "@/lib/core/auth/connection";
import styles from "./connect.module.css";
import { TokenName } from "./token-name";

export function BudgetList({ tokens }: { tokens: TokenInfo[] }): ReactNode {
  const displayName = useDisplayName();
  const t = useTranslations("policy.budgets");
  const queries = useQueryClient();
  const { data } = useQuery({
    queryKey: ["budgets"],
    meta: LIVE,
    queryFn: ({ signal }) => api.budgets.get(undefined, { signal }),
    refetchOnMount: "always",
  });
  const clear = useMutation({
    mutationFn: (tokenId: string) => api.budgets.delete({ tokenId }),
    onSuccess: () => queries.invalidateQueries({ queryKey: ["budgets"] }),
  });
  if (!data?.spending.length) return null;
  return (
    <section className={page.section} aria-label={t("title")}>
      <h2>{t("title")}</h2>
      <p className={page.muted}>{t("about")}</p>
      {clear.error && <ProblemNotice problem={clear.error} layout="bar" />}
      <table className={styles.table}>
        <tbody>
          {data.spending.map(({ tokenId, holder, role, allowances }) => (
            <tr key={tokenId}>
              <td>
                <TokenName id={tokenId} holder={holder} tokens={tokens} />
              </td>
              <td>{displayName(role)}</td>
              <td>
                {allowances.map(({ meter, period, used, limit }) => (
                  <p key={meter + period}>{t("used", { meter, period, used, limit })}</p>
                ))}
              </td>
              <td>
                <div className={page.actions}>
                  <Button onPress={() => clear.mutate(tokenId)}>{t("clear")}</Button>
                </div>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
