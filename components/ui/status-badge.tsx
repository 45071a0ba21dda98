import type { ReactNode } from "react";
import styles from "./status-badge.module.css";

/** Without a `tone`, it takes `--tone` and `--tone-soft` from what it stands in. */
export function StatusBadge({ tone, children }: { tone?: "success" | "warning"; children: ReactNode }): ReactNode {
  return (
    <span className={styles.badge} data-tone={tone}>
      {children}
    </span>
  );
}
