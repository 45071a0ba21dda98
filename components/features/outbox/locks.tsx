import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { Lock } from "lucide-react";
import type { ReactNode } from "react";
import { useLocale, useTranslations } from "use-intl";
import { LIVE } from "@/components/api/query-client";
import { api } from "@/components/api/request";
import { useStatus } from "@/components/api/status";
import { Button } from "@/components/ui/button";
import { ProblemNotice } from "@/components/ui/problem-notice";
import { useDisplayName } from "@/components/ui/use-display-name";
import note from "@/components/viewer/panel/lock-note.module.css";
import styles from "./mail.module.css";

/** The tokens whose mail is closed, each with the read that closed it. */
export function MailLocks(): ReactNode {
  const displayName = useDisplayName();
  const t = useTranslations("mail.lock");
  const language = useLocale();
  const operator = useStatus().data?.operator;
  const queries = useQueryClient();
  const { data } = useQuery({
    queryKey: ["mail-locks"],
    meta: LIVE,
    queryFn: ({ signal }) => api["mail-locks"].get(undefined, { signal }),
    refetchOnMount: "always",
  });
  const reopen = useMutation({
    mutationFn: (tokenId: string) => api["mail-locks"].delete({ tokenId }),
    onSuccess: () => queries.invalidateQueries({ queryKey: ["mail-locks"] }),
  });
  if (!data?.locks.length) return null;
  return (
    <section className={styles.locks} aria-label={t("title")}>
      {data.locks.map(({ tokenId, holder, sentence }) => (
        <div key={tokenId} className={note.lock}>
          <Lock />
          <p>
            <strong>{t.rich("closedFor", { holder: displayName(holder), bdi: (name) => <bdi>{name}</bdi> })}</strong>{" "}
            {t("closedBy", { read: sentence[language] })}
          </p>
          {operator && <Button onPress={() => reopen.mutate(tokenId)}>{t("reopen")}</Button>}
        </div>
      ))}
      <p className={note.limit}>{t("notCovered")}</p>
      {reopen.error && <ProblemNotice problem={reopen.error} layout="bar" />}
    </section>
  );
}
