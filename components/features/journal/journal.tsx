"use client";

import { ChevronDown, Download } from "lucide-react";
import { useRouter, useSearchParams } from "next/navigation";
import { type ReactNode, useState } from "react";
import { MenuTrigger, Tab, TabList, TabPanel, Tabs } from "react-aria-components";
import { useTranslations } from "use-intl";
import { useRunTallies } from "@/components/form/proposals/use-writes";
import { Button } from "@/components/ui/button";
import { Menu, MenuItem } from "@/components/ui/menu";
import { Page } from "@/components/ui/page";
import tabs from "@/components/ui/tabs.module.css";
import type { JournalFilter } from "@/lib/core/writes/journal";
import { downloadAddress } from "@/lib/server/api-client";
import styles from "./journal.module.css";
import { JournalList } from "./journal-list";
import { ResetButton } from "./reset-button";

const VIEWS = {
  all: {},
  open: { statuses: ["pending_approval", "sending", "unknown"] },
  saved: { statuses: ["written", "partly_written"] },
  stopped: { statuses: ["refused", "not_applied", "declined", "expired"] },
  created: { agentsCreations: true },
} satisfies Record<string, JournalFilter>;

type View = keyof typeof VIEWS;

function RunChooser({ run }: { run: number | undefined }): ReactNode {
  const t = useTranslations("writes.journal");
  const router = useRouter();
  const tallies = useRunTallies();
  const chosen = tallies.find((tally) => tally.run === run);
  return (
    <MenuTrigger>
      <Button>
        {chosen ? t("runTally", { ...chosen }) : run ? t("run", { run }) : t("allRuns")}
        <ChevronDown />
      </Button>
      <Menu>
        <MenuItem label={t("allRuns")} onAction={() => router.replace("/journal")} />
        {tallies.map((tally) => (
          <MenuItem
            key={tally.run}
            label={t("runTally", { ...tally })}
            onAction={() => router.replace(`/journal?run=${tally.run}`)}
          />
        ))}
      </Menu>
    </MenuTrigger>
  );
}

export function Journal(): ReactNode {
  const t = useTranslations("writes.journal");
  const router = useRouter();
  const query = useSearchParams();
  const run = Number.parseInt(query.get("run") ?? "", 10) || undefined;
  const write = query.get("write") ?? undefined;
  const [view, setView] = useState<View>("all");
  const filter = { ...VIEWS[view], run, write };
  const exportAll = (): void => location.assign(downloadAddress("journal/export", filter));
  return (
    <Page title={t("title")} intro={t("intro")}>
      <div className={styles.tools}>
        {write ? (
          <Button onPress={() => router.replace("/journal")}>{t("allWrites")}</Button>
        ) : (
          <RunChooser run={run} />
        )}
        <Button onPress={exportAll}>
          <Download />
          {t("export")}
        </Button>
        <ResetButton />
      </div>
      <Tabs className={styles.views} selectedKey={view} onSelectionChange={(id) => setView(id as View)}>
        <TabList className={tabs.list} aria-label={t("title")}>
          {(Object.keys(VIEWS) as View[]).map((id) => (
            <Tab key={id} id={id} className={tabs.tab}>
              {t(`views.${id}`)}
            </Tab>
          ))}
        </TabList>
        <TabPanel id={view}>
          <JournalList filter={filter} empty={t("none")} />
        </TabPanel>
      </Tabs>
    </Page>
  );
}
