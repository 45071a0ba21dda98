import type { ReactNode } from "react";
import { useLocale, useTranslations } from "use-intl";
import page from "@/components/ui/page.module.css";
import type { Permissions, RolePermission, RowPermission } from "@/lib/features/permissions/permissions-view";
import { Codes, FormNames } from "./names";
import styles from "./permissions.module.css";

const METERS = ["calls", "transactions"] as const;
const PERIODS = ["hour", "day"] as const;

function RowLimit({ limit: { title, which, stillOpen } }: { limit: RowPermission }): ReactNode {
  const t = useTranslations("verification.page.roles");
  const language = useLocale();
  return (
    <>
      <dt>{t("someRows", { form: title[language] })}</dt>
      <dd>
        {which[language]}
        {stillOpen.length > 0 && (
          <details className={styles.stillOpen}>
            <summary>{t("stillOpen", { count: stillOpen.length })}</summary>
            <ul className={styles.list}>
              {stillOpen.map((form) => (
                <li key={form.name}>
                  <bdi>{form.title[language]}</bdi> <Codes names={[form.name]} />
                </li>
              ))}
            </ul>
          </details>
        )}
      </dd>
    </>
  );
}

function Limits({ role, formCount }: { role: RolePermission; formCount: number }): ReactNode {
  const t = useTranslations("verification.page.roles");
  const { readable, writable, writes, budgets, approveAbove } = role;
  const hidden = [...role.hiddenForms, ...role.hiddenFields];
  const spends = writes === "approve" || writes === "auto";
  const limits = METERS.filter((meter) => meter === "calls" || spends).flatMap((meter) =>
    PERIODS.flatMap((period) => {
      const limit = budgets[meter]?.[`per_${period}`];
      return limit === undefined ? [] : t("limit", { limit, meter, period });
    }),
  );
  return (
    <dl className={styles.limits}>
      <dt>{t("reads")}</dt>
      <dd>{readable.count === formCount ? t("everyForm") : <FormNames forms={readable} />}</dd>
      {hidden.length > 0 && (
        <>
          <dt>{t("hidden")}</dt>
          <dd>
            <Codes names={hidden} />
          </dd>
        </>
      )}
      {role.rows.map((limit) => (
        <RowLimit key={limit.name} limit={limit} />
      ))}
      <dt>{approveAbove === undefined ? t("writes", { writes }) : t("writesUpTo", { approveAbove })}</dt>
      <dd>
        <FormNames forms={writable} />
      </dd>
      <dt>{t("budget")}</dt>
      <dd>{limits.join(" · ") || t("noLimit")}</dd>
    </dl>
  );
}

export function RoleList({ permissions: { roles, formCount } }: { permissions: Permissions }): ReactNode {
  const t = useTranslations("verification.page");
  const language = useLocale();
  return (
    <section className={page.section}>
      <h2>{t("roles.title")}</h2>
      <p className={page.muted}>{t("roles.text")}</p>
      <ul className={styles.rows}>
        {roles.map((role) => (
          <li key={role.name} className={styles.role} data-role={role.name}>
            <h3>{t("role", { name: role.name })}</h3>
            {role.refusal ? (
              <strong>{role.refusal.reason?.[language]}</strong>
            ) : (
              <Limits role={role} formCount={formCount} />
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
