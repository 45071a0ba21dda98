"use client";

import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import { Activity, Eraser, FileSpreadsheet } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useLocale, useTranslations } from "use-intl";
import { api } from "@/components/api/request";
import { useSaveWorkbook } from "@/components/form/files/use-save-workbook";
import { Button } from "@/components/ui/button";
import { Loading } from "@/components/ui/loading";
import { Notice } from "@/components/ui/notice";
import { Page } from "@/components/ui/page";
import page from "@/components/ui/page.module.css";
import { ProblemNotice } from "@/components/ui/problem-notice";
import { RadioChoice } from "@/components/ui/radio-choice";
import { useDisplayName } from "@/components/ui/use-display-name";
import { toSheets } from "@/lib/features/usage/sheets";
import type { Usage } from "@/lib/features/usage/usage-view";
import { SheetTable } from "./sheet-table";
import styles from "./usage.module.css";

const PERIODS = [4, 13, 26, 52];
const EXPLAINED = ["writes", "refusals", "failures", "minutesToApproval", "erpCalls", "transactions"] as const;

function Report({ usage }: { usage: Usage }): ReactNode {
  const t = useTranslations("usage");
  const failed = useTranslations("download")("failed");
  const saveWorkbook = useSaveWorkbook();
  const { byPerson, ...others } = toSheets(usage, useLocale(), useDisplayName());
  const warning = usage.logDays ? t("erased", { days: usage.logDays }) : undefined;
  const meanings = EXPLAINED.map((name): [string, string] => [t(`columns.${name}`), t(`meanings.${name}`)]);
  const download = useMutation({
    mutationFn: async () =>
      saveWorkbook?.({
        ...byPerson,
        fileTitle: t("title"),
        warning,
        more: Object.values(others).map((sheet) => ({ ...sheet, warning })),
        isPartial: false,
        facts: [[t("from"), usage.from], ...meanings],
      }),
  });
  if (usage.byWeek.length === 0) return <Notice icon={Activity} title={t("none")} />;
  return (
    <>
      {warning && <Notice icon={Eraser} tone="warning" layout="bar" title={warning} />}
      <div className={page.actions}>
        {download.isError && <span role="alert">{failed}</span>}
        <Button isDisabled={!saveWorkbook} onPress={() => download.mutate()}>
          <FileSpreadsheet />
          {t("download")}
        </Button>
      </div>
      <SheetTable sheet={byPerson} />
      <SheetTable sheet={others.byWeek} />
      <SheetTable sheet={others.failures} empty={t("noFailures")} />
      <dl className={styles.meanings}>
        {meanings.map(([name, meaning]) => (
          <div key={name}>
            <dt>{name}:</dt> <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

export function UsagePage(): ReactNode {
  const t = useTranslations("usage");
  const [weeks, setWeeks] = useState(13);
  const { data, error, refetch } = useQuery({
    queryKey: ["usage", weeks],
    queryFn: ({ signal }) => api.usage.get({ weeks }, { signal }),
    placeholderData: keepPreviousData,
    staleTime: 0,
  });
  return (
    <Page title={t("title")} intro={t("intro")}>
      <RadioChoice
        label={t("period")}
        options={PERIODS.map((value) => ({ value, text: t("weeks", { count: value }) }))}
        value={weeks}
        onChange={setWeeks}
      />
      {error ? <ProblemNotice problem={error} onRetry={refetch} /> : data ? <Report usage={data} /> : <Loading />}
    </Page>
  );
}
