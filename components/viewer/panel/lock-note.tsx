import { Lock, ShieldOff } from "lucide-react";
import type { ReactNode } from "react";
import { useLocale, useTranslations } from "use-intl";
import type { Call } from "@/lib/core/activity/call";
import styles from "./lock-note.module.css";

/** Stands on whatever an agent did with the guards off. */
export function GuardsOff(): ReactNode {
  const t = useTranslations("mail");
  return (
    <span className={styles.unguarded}>
      <ShieldOff />
      {t("guardsOff")}
    </span>
  );
}

export function isLockedOut({ id, mailLock }: Call): boolean {
  return mailLock !== undefined && mailLock.call !== id;
}

/** On the read that closed an agent's mail, on each mail that was refused for it, and on each call with no guards. */
export function LockNote({ call }: { call: Call }): ReactNode {
  const { id, mailLock, unguarded } = call;
  const t = useTranslations("mail.lock");
  const language = useLocale();
  if (unguarded)
    return (
      <p>
        <GuardsOff />
      </p>
    );
  if (!mailLock) return null;
  return (
    <div className={styles.note} data-mail-lock={mailLock.call === id ? "closed" : "refused"}>
      <Lock />
      {mailLock.call === id ? (
        <p>{t("thisRead")}</p>
      ) : (
        <p>
          <strong className={styles.refused}>{t("notSent")}</strong>{" "}
          {t("closedBy", { read: mailLock.sentence[language] })}
          <span className={styles.limit}>{t("notCovered")}</span>
        </p>
      )}
    </div>
  );
}
