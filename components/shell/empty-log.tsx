import { MessagesSquare, Play, Plug } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { useMcpOnly } from "@/components/client/mcp-only";
import { GALLERY_PATH } from "@/components/features/scenarios/use-player";
import styles from "./empty-log.module.css";

export function EmptyLog(): ReactNode {
  const t = useTranslations("panel.empty");
  const demo = useTranslations("demo");
  const mcpOnly = useMcpOnly();
  return (
    <div className={styles.empty}>
      <span className={styles.icon}>
        <MessagesSquare />
      </span>
      <h3>{t("title")}</h3>
      <p>{t("text")}</p>
      {!mcpOnly && (
        <Link href={GALLERY_PATH} className={styles.link}>
          <Play />
          {demo("invite")}
        </Link>
      )}
      <Link href="/connect" className={styles.link}>
        <Plug />
        {t("connect")}
      </Link>
    </div>
  );
}
