"use client";

import Link from "next/link";
import type { ReactNode } from "react";
import { useLocale, useTranslations } from "use-intl";
import { useMenu, useNamedForms } from "@/components/api/forms";
import { usePreferences } from "@/components/client/preferences";
import { CatalogGate } from "@/components/shell/catalog-gate";
import { ClosedMark, FormLink } from "@/components/shell/form-link";
import { usePages } from "@/components/shell/pages";
import type { FormSummary } from "@/lib/core/catalog/form";
import styles from "./home.module.css";
import { ReportCards } from "./report-cards";

const MOST_IN_A_CARD = 8;

function Card({ title, forms, empty }: { title: string; forms: FormSummary[]; empty?: string }): ReactNode {
  const language = useLocale();
  if (forms.length === 0 && !empty) return null;
  return (
    <section className={styles.card}>
      <h2>{title}</h2>
      {forms.length === 0 && <p>{empty}</p>}
      {forms.map((summary) => (
        <FormLink key={summary.form} form={summary.form}>
          <bdi>{summary.title[language]}</bdi>
          <ClosedMark summary={summary} />
        </FormLink>
      ))}
    </section>
  );
}

export function Home(): ReactNode {
  const pages = usePages();
  const t = useTranslations("shell");
  const language = useLocale();
  const modules = useMenu().data?.modules;
  const favourites = useNamedForms(usePreferences((preferences) => preferences.favourites));
  const recent = useNamedForms(usePreferences((preferences) => preferences.recent));
  return (
    <CatalogGate>
      <div className={styles.home}>
        <ReportCards title={t("home")} />
        <div className={styles.cards}>
          <Card title={t("favourites.title")} forms={favourites} empty={t("favourites.empty")} />
          <Card title={t("recent.title")} forms={recent.slice(0, MOST_IN_A_CARD / 2)} empty={t("recent.empty")} />
          <section className={styles.card}>
            <h2>{t("tools")}</h2>
            {pages.map(({ id, path, icon: Icon }) => (
              <Link key={id} href={path}>
                <Icon />
                {t(`pages.${id}`)}
              </Link>
            ))}
          </section>
        </div>
        <div className={styles.cards}>
          {modules?.map(({ title, groups, more }) => (
            <Card
              key={title.en}
              title={title[language]}
              forms={(groups.length > 0 ? groups : more).flatMap((group) => group.forms).slice(0, MOST_IN_A_CARD)}
            />
          ))}
        </div>
      </div>
    </CatalogGate>
  );
}
