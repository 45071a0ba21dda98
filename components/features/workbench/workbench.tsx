"use client";

import { ArrowLeftRight, Eye, ListChecks, ShieldOff, Stethoscope, Wrench } from "lucide-react";
import { useSearchParams } from "next/navigation";
import type { ReactNode } from "react";
import { type Key, Tab, TabList, TabPanel, Tabs } from "react-aria-components";
import { useTranslations } from "use-intl";
import { useStatus } from "@/components/api/status";
import { CatalogGate } from "@/components/shell/catalog-gate";
import { Notice } from "@/components/ui/notice";
import { FormList } from "./form-list";
import { Guard } from "./guard";
import { Quirks } from "./quirks";
import { ToolBench } from "./tool-bench";
import { Traffic } from "./traffic";
import styles from "./workbench.module.css";

// The traffic is wanted most when the schema does not load.
const SECTIONS = [
  { id: "guard", Icon: ShieldOff, Content: Guard, needsSchema: true },
  { id: "quirks", Icon: Stethoscope, Content: Quirks, needsSchema: true },
  { id: "forms", Icon: ListChecks, Content: FormList, needsSchema: true },
  { id: "tools", Icon: Wrench, Content: ToolBench, needsSchema: false },
  { id: "traffic", Icon: ArrowLeftRight, Content: Traffic, needsSchema: false },
] as const;

function showTab(id: Key): void {
  const url = new URL(location.href);
  url.searchParams.set("tab", String(id));
  history.replaceState(null, "", url);
}

export function Workbench(): ReactNode {
  const t = useTranslations("workbench");
  const asked = useSearchParams().get("tab");
  const operator = useStatus().data?.operator;
  return (
    <div className={styles.page}>
      <header>
        <h1>{t("title")}</h1>
        <p className={styles.muted}>{t("intro")}</p>
      </header>
      {operator === false && <Notice icon={Eye} layout="bar" title={t("signIn")} />}
      <Tabs selectedKey={SECTIONS.find(({ id }) => id === asked)?.id ?? "guard"} onSelectionChange={showTab}>
        <TabList aria-label={t("title")} className={styles.tabs}>
          {SECTIONS.map(({ id, Icon }) => (
            <Tab key={id} id={id}>
              <Icon />
              {t(`tabs.${id}`)}
            </Tab>
          ))}
        </TabList>
        {SECTIONS.map(({ id, Content, needsSchema }) => (
          <TabPanel key={id} id={id} className={styles.section}>
            {needsSchema ? (
              <CatalogGate>
                <Content />
              </CatalogGate>
            ) : (
              <Content />
            )}
          </TabPanel>
        ))}
      </Tabs>
    </div>
  );
}
