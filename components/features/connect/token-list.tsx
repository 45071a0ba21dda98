import { useMutation, useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { useTranslations } from "use-intl";
import { api } from "@/components/api/request";
import { Button } from "@/components/ui/button";
import { Moment } from "@/components/ui/moment";
import page from "@/components/ui/page.module.css";
import { ProblemNotice } from "@/components/ui/problem-notice";
import { useDisplayName } from "@/components/ui/use-display-name";
import type { TokenInfo } from "@/lib/core/auth/connection";
import styles from "./connect.module.css";
import { TokenCode } from "./token-name";

function Revoke({ id }: { id: string }): ReactNode {
  const t = useTranslations("connect.tokens");
  const queries = useQueryClient();
  const [asking, setAsking] = useState(false);
  const revoke = useMutation({
    mutationFn: () => api.tokens.delete({ id }),
    onSuccess: () => queries.invalidateQueries({ queryKey: ["connect"] }),
  });
  if (revoke.error) return <ProblemNotice problem={revoke.error} layout="bar" onRetry={() => revoke.mutate()} />;
  return (
    <div className={page.actions}>
      {asking && (
        <Button variant="danger" isPending={revoke.isPending} onPress={() => revoke.mutate()}>
          {t("confirmRevoke")}
        </Button>
      )}
      <Button onPress={() => setAsking(!asking)}>{t(asking ? "keep" : "revoke")}</Button>
    </div>
  );
}

export function TokenList({ tokens }: { tokens: TokenInfo[] }): ReactNode {
  const displayName = useDisplayName();
  const t = useTranslations("connect");
  if (tokens.length === 0) return null;
  return (
    <table className={styles.table} aria-label={t("tokens.title")}>
      <thead>
        <tr>
          <th>{t("tokens.holder")}</th>
          <th>{t("role")}</th>
          <th>{t("tokens.code")}</th>
          <th colSpan={2}>{t("tokens.made")}</th>
        </tr>
      </thead>
      <tbody>
        {tokens.map(({ id, holder, role, origin, createdAt }) => (
          <tr key={id}>
            <td>
              <bdi>{holder}</bdi>
            </td>
            <td>{displayName(role)}</td>
            <td>{origin === "made" && <TokenCode id={id} />}</td>
            <td>{createdAt ? <Moment at={createdAt} /> : t("tokens.fromSettings")}</td>
            <td>{origin === "made" && <Revoke id={id} />}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
