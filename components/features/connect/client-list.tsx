import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Moment } from "@/components/ui/moment";
import page from "@/components/ui/page.module.css";
import { useDisplayName } from "@/components/ui/use-display-name";
import type { ConnectInfo } from "@/lib/core/auth/connection";
import styles from "./connect.module.css";
import { TokenName } from "./token-name";

export function ClientList({ info: { clients, tokens } }: { info: ConnectInfo }): ReactNode {
  const displayName = useDisplayName();
  const t = useTranslations("connect");
  if (clients.length === 0) return <p className={page.muted}>{t("clients.none")}</p>;
  return (
    <table className={styles.table} aria-label={t("clients.title")}>
      <thead>
        <tr>
          <th>{t("clients.client")}</th>
          <th>{t("tokens.holder")}</th>
          <th>{t("role")}</th>
          <th>{t("clients.calls")}</th>
          <th>{t("clients.lastSeen")}</th>
        </tr>
      </thead>
      <tbody>
        {clients.map(({ tokenId, client, holder, role, calls, lastSeen }) => (
          <tr key={JSON.stringify([tokenId, client])}>
            <td>
              <bdi>{displayName(client)}</bdi>
            </td>
            <td>
              <TokenName id={tokenId} holder={holder} tokens={tokens} />
            </td>
            <td>{displayName(role)}</td>
            <td>{calls}</td>
            <td>
              <Moment at={lastSeen} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
