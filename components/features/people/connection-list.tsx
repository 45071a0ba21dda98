import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/button";
import { Moment } from "@/components/ui/moment";
import page from "@/components/ui/page.module.css";
import { ProblemNotice } from "@/components/ui/problem-notice";
import { tokenCode } from "@/lib/core/auth/connection";
import { isolated } from "@/lib/core/text/isolated";
import type { Connection } from "@/lib/features/people/connections";
import styles from "./people.module.css";
import { usePeopleChange } from "./use-people-change";

type End = (id: string) => Promise<unknown>;

function Row({ connection: { id, client, createdAt }, end }: { connection: Connection; end: End }): ReactNode {
  const t = useTranslations("people.connections");
  const ending = usePeopleChange(() => end(id));
  return (
    <li className={styles.row}>
      <bdi>{client ?? t("token", { code: isolated(tokenCode(id)) })}</bdi>
      <span className={page.muted}>{createdAt && <Moment at={createdAt} dated />}</span>
      <Button isPending={ending.isPending} onPress={() => ending.mutate()}>
        {t("end")}
      </Button>
      {ending.error && <ProblemNotice problem={ending.error} layout="bar" />}
    </li>
  );
}

export function ConnectionList({ connections, end }: { connections: Connection[]; end: End }): ReactNode {
  const t = useTranslations("people.connections");
  if (connections.length === 0) return <p className={page.muted}>{t("none")}</p>;
  return (
    <ul className={styles.list} aria-label={t("title")}>
      {connections.map((connection) => (
        <Row key={connection.id} connection={connection} end={end} />
      ))}
    </ul>
  );
}
