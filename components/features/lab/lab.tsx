"use client";

import type { ReactNode } from "react";
import { type Key, Tab, TabList, TabPanel, Tabs } from "react-aria-components";
import { useTranslations } from "use-intl";
import { create } from "zustand";
import { Page } from "@/components/ui/page";
import page from "@/components/ui/page.module.css";
import { Experiment } from "./experiment";
import styles from "./lab.module.css";
import { OwnText } from "./own-text";

// Choosing a row, and following an agent, both lead away from this page and back.
const useTab = create<{ tab: Key }>(() => ({ tab: "experiment" }));

export function Lab(): ReactNode {
  const t = useTranslations("lab");
  const { tab } = useTab();
  return (
    <Page title={t("title")} intro={t("intro")}>
      <Tabs className={styles.stack} selectedKey={tab} onSelectionChange={(key) => useTab.setState({ tab: key })}>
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
    </Page>
  );
}
