import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import styles from "./notice.module.css";

interface Props {
  icon: LucideIcon;
  title: string;
  tone?: "neutral" | "warning" | "danger";
  /** A `block` stands in the middle of the space that it explains; a `bar` is a strip beside content that stays. */
  layout?: "block" | "bar";
  actions?: ReactNode;
  children?: ReactNode;
}

export function Notice({ icon: Icon, title, tone = "neutral", layout = "block", actions, children }: Props): ReactNode {
  return (
    <div role={tone === "danger" ? "alert" : "status"} className={styles[layout]} data-tone={tone}>
      <span className={styles.icon}>
        <Icon />
      </span>
      <div className={styles.text}>
        <strong>{title}</strong> {children}
      </div>
      {actions && <div className={styles.actions}>{actions}</div>}
    </div>
  );
}
