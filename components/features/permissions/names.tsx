import type { ReactNode } from "react";
import { useLocale, useTranslations } from "use-intl";
import { isolated } from "@/lib/core/text/isolated";
import type { FormList } from "@/lib/features/permissions/permissions-view";
import styles from "./permissions.module.css";

const MOST_IN_A_LINE = 8;

/** A few forms by their titles, or many behind their number. */
export function FormNames({ forms: { count, first } }: { forms: FormList }): ReactNode {
  const t = useTranslations("verification.page.forms");
  const language = useLocale();
  const titles = first.map(({ title }) => isolated(title[language])).join(", ");
  if (count <= MOST_IN_A_LINE) return titles || t("none");
  return (
    <details className={styles.more}>
      <summary>{t("count", { count })}</summary>
      {titles} {count > first.length && t("more", { count: count - first.length })}
    </details>
  );
}

/** Names as the profile has them. */
export function Codes({ names }: { names: readonly string[] }): ReactNode {
  return (
    <span className={styles.codes}>
      {names.map((name) => (
        <code key={name} dir="ltr">
          {name}
        </code>
      ))}
    </span>
  );
}
