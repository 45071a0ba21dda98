import type { ReactNode } from "react";
import styles from "./page.module.css";

interface Props {
  title: string;
  intro: string;
  children: ReactNode;
}

/** A page of the app's own, as against one of Priority's forms. */
export function Page({ title, intro, children }: Props): ReactNode {
  return (
    <div className={styles.page}>
      <header>
        <h1>{title}</h1>
        <p className={styles.muted}>{intro}</p>
      </header>
      {children}
    </div>
  );
}
