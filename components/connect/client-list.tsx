import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Moment } from "@/components/panel/moment";
import page from "@/components/ui/page.module.css";
import type { ConnectedClient } from "@/lib/auth/connection";
import styles from "./connect.module.css";

export function ClientList({ clients }: { clients: ConnectedClient[] }): ReactNode {
  const t = useTranslations("connect");
  const panel = useTranslations("panel");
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
        {clients.map(({ client, holder, role, calls, lastSeen }) => (
          <tr key={JSON.stringify([client, holder, role])}>
            <td>
              <bdi>{client}</bdi>
            </td>
            <td>
              <bdi>{panel("holder", { holder })}</bdi>
            </td>
            <td>{role}</td>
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
