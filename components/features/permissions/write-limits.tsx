import type { ReactNode } from "react";
import { useLocale, useTranslations } from "use-intl";
import page from "@/components/ui/page.module.css";
import { useDisplayName } from "@/components/ui/use-display-name";
import type { Permissions } from "@/lib/features/permissions/permissions-view";
import { Codes, FormNames } from "./names";
import styles from "./permissions.module.css";

/** What holds for every role's writes, whoever approves them. */
export function WriteLimits({ permissions }: { permissions: Permissions }): ReactNode {
  const displayName = useDisplayName();
  const t = useTranslations("verification.page.limits");
  const language = useLocale();
  const { rules, protected: closed, sharedSandbox } = permissions;
  return (
    <section className={page.section}>
      <h2>{t("title")}</h2>
      <dl className={styles.limits}>
        <dt>{t("rules")}</dt>
        <dd>
          {rules.length === 0 && t("noRules")}
          {rules.map(({ name, sentence }) => (
            <p key={name + sentence.en}>
              <b>
                <bdi>{displayName(name)}</bdi>:
              </b>{" "}
              {sentence[language]}
            </p>
          ))}
        </dd>
        <dt>{t("forms")}</dt>
        <dd>
          <FormNames forms={closed.forms} />
        </dd>
        <dt>{t("fields")}</dt>
        <dd>
          <Codes names={[...new Set(["FINAL", ...closed.fields])]} />
        </dd>
        {sharedSandbox && (
          <>
            <dt>{t("sandbox")}</dt>
            <dd>
              {t("ownRows", { count: sharedSandbox.openForms.length })} <Codes names={sharedSandbox.openForms} />
            </dd>
          </>
        )}
      </dl>
    </section>
  );
}
