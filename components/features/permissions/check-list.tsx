import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import page from "@/components/ui/page.module.css";
import { CHECKS } from "@/lib/core/manifest/checks";
import type { Permissions } from "@/lib/features/permissions/permissions-view";
import styles from "./permissions.module.css";

export function CheckList({ permissions: { levels, signedBy } }: { permissions: Permissions }): ReactNode {
  const t = useTranslations("verification.page.checks");
  const states = { ...levels, discovery: signedBy ? levels.discovery : "unsigned", network: "inCode" } as const;
  return (
    <section className={page.section}>
      <h2>{t("title")}</h2>
      <ul className={styles.rows}>
        {CHECKS.map((check) => (
          <li key={check} className={styles.row} data-check={check}>
            <span>{t(check)}</span>
            <span className={styles.chips}>
              <span data-tone={{ enforce: "success", inCode: "success", warn: "warning" }[states[check] as string]}>
                {t(`states.${states[check]}`)}
              </span>
            </span>
          </li>
        ))}
      </ul>
      {signedBy && <p>{t.rich("signedBy", { key: signedBy, code: (key) => <code dir="ltr">{key}</code> })}</p>}
      <p className={page.muted}>{t("notCovered")}</p>
    </section>
  );
}
