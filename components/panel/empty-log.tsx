import { MessagesSquare, Plug } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import styles from "./empty-log.module.css";

export function EmptyLog(): ReactNode {
  const t = useTranslations("panel.empty");
  return (
    <div className={styles.empty}>
      <span className={styles.icon}>
        <MessagesSquare />
      </span>
      <h3>{t("title")}</h3>
      <p>{t("text")}</p>
      <Link href="/connect" className={styles.connect}>
        <Plug />
        {t("connect")}
      </Link>
    </div>
  );
}
