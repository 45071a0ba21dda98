import type { ReactNode } from "react";
import styles from "./workbench.module.css";

/** What a section is for, beside its buttons. */
export function Lead({ text, children }: { text: string; children?: ReactNode }): ReactNode {
  return (
    <div className={styles.lead}>
      <p>{text}</p>
      {children}
    </div>
  );
}

export function Code({ text }: { text: string }): ReactNode {
  return (
    <pre dir="ltr" className={styles.code}>
      {text}
    </pre>
  );
}

/** Technical detail, folded away from those who do not want it. */
export function More({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <details className={styles.more}>
      <summary>{title}</summary>
      {children}
    </details>
  );
}
