import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import styles from "./status-badge.module.css";

interface Props {
  /** Without one, it takes `--tone` and `--tone-soft` from what it stands in. */
  tone?: "success" | "warning" | "danger" | "neutral";
  icon?: LucideIcon;
  children: ReactNode;
}

export function StatusBadge({ tone, icon: Icon, children }: Props): ReactNode {
  return (
    <span className={styles.badge} data-tone={tone}>
      {Icon && <Icon />}
      {children}
    </span>
  );
}
