import { ShieldOff } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import styles from "@/components/features/outbox/mail.module.css";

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
