import type { ReactNode } from "react";
import { useLocale, useTranslations } from "use-intl";
import type { BusinessCast } from "@/lib/core/status/business-facts";
import { isolated } from "@/lib/core/text/isolated";
import styles from "./meeting.module.css";

/** Each story, and the column that names its subject. With an E before it, the column has the English name. */
const STORIES = [
  ["debtor", "CUSTDES"],
  ["quiet_customer", "CUSTDES"],
  ["short_part", "PARTDES"],
  ["eroding_family", "FAMILYDES"],
  ["dead_part", "PARTDES"],
  ["expiring_lot", "PARTDES"],
  ["waiting_work_order", "PARTDES"],
  ["customer", "CUSTDES"],
] as const;

/** The questions that find something in this business. Folded, since the prospect sees this page too. */
export function WhatToAsk({ cast }: { cast: BusinessCast }): ReactNode {
  const t = useTranslations("demo.ask");
  const prefix = useLocale() === "en" ? "E" : "";
  return (
    <details className={styles.ask}>
      <summary>{t("title")}</summary>
      <p>{t("intro")}</p>
      <dl>
        {STORIES.map(([story, column]) => {
          const row = cast[story];
          if (!row) return null;
          const name = isolated(String(row[prefix + column]));
          return (
            <div key={story}>
              <dt>{t(`${story}.question`, { name })}</dt>
              <dd>{t(`${story}.finding`, { name })}</dd>
            </div>
          );
        })}
      </dl>
    </details>
  );
}
