import { Lock } from "lucide-react";
import type { ReactNode } from "react";
import { useLocale, useTranslations } from "use-intl";
import type { Call } from "@/lib/activity/call";
import styles from "./mail.module.css";

/** On the read that closed an agent's mail, and on each mail that was refused for it. */
export function LockNote({ call: { id, mailLock } }: { call: Call }): ReactNode {
  const t = useTranslations("mail.lock");
  const language = useLocale();
  if (!mailLock) return null;
  return (
    <div className={styles.note} data-mail-lock={mailLock.call === id ? "closed" : "refused"}>
      <Lock />
      {mailLock.call === id ? (
        <p>{t("thisRead")}</p>
      ) : (
        <p>
          <strong>{t("notSent")}</strong> {t("closedBy", { read: mailLock.sentence[language] })}
          <span className={styles.limit}>{t("notCovered")}</span>
        </p>
      )}
    </div>
  );
}
