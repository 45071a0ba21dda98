import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import styles from "./loading.module.css";

export function Spinner(): ReactNode {
  return <span className={styles.spinner} />;
}

export function Loading(): ReactNode {
  const t = useTranslations("shell");
  return (
    <p role="status" className={styles.loading}>
      <Spinner />
      {t("loading")}
    </p>
  );
}
