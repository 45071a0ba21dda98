import type { ReactNode } from "react";
import { useFormatter, useNow, useTranslations } from "use-intl";
import styles from "@/components/viewer/grid/toolbar.module.css";

const MINUTE_MS = 60_000;

export function RowsAge({ fetchedAt }: { fetchedAt: number }): ReactNode {
  const t = useTranslations("form.age");
  const format = useFormatter();
  const now = useNow({ updateInterval: MINUTE_MS / 4 });
  if (fetchedAt === 0) return null;
  const fresh = now.getTime() - fetchedAt < MINUTE_MS;
  return (
    <span className={styles.age}>{fresh ? t("fresh") : t("old", { ago: format.relativeTime(fetchedAt, now) })}</span>
  );
}
