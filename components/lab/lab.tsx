"use client";

import type { ReactNode } from "react";
import { Tab, TabList, TabPanel, Tabs } from "react-aria-components";
import { useTranslations } from "use-intl";
import page from "@/components/connect/connect.module.css";
import { Experiment } from "./experiment";
import styles from "./lab.module.css";
import { OwnText } from "./own-text";

export function Lab(): ReactNode {
  const t = useTranslations("lab");
  return (
    <div className={page.page}>
      <header>
        <h1>{t("title")}</h1>
        <p className={page.muted}>{t("intro")}</p>
      </header>
      <Tabs className={styles.stack}>
        <TabList className={page.tabs} aria-label={t("title")}>
          <Tab id="experiment">{t("plan.title")}</Tab>
          <Tab id="own">{t("own.title")}</Tab>
        </TabList>
        <TabPanel id="experiment" className={styles.stack}>
          <Experiment />
        </TabPanel>
        <TabPanel id="own" className={styles.stack}>
          <OwnText />
        </TabPanel>
      </Tabs>
    </div>
  );
}
