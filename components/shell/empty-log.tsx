import { type LucideIcon, MessagesSquare } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Slot } from "@/components/client/slots";
import styles from "./empty-log.module.css";

export function InvitationLink({
  href,
  icon: Icon,
  label,
}: {
  href: string;
  icon: LucideIcon;
  label: string;
}): ReactNode {
  return (
    <Link prefetch={false} href={href} className={styles.link}>
      <Icon />
      {label}
    </Link>
  );
}

export function EmptyLog(): ReactNode {
  const t = useTranslations("panel.empty");
  return (
    <div className={styles.empty}>
      <span className={styles.icon}>
        <MessagesSquare />
      </span>
      <h3>{t("title")}</h3>
      <p>{t("text")}</p>
      <Slot name="Invitation" />
    </div>
  );
}
