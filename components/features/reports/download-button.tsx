import { useMutation } from "@tanstack/react-query";
import { FileSpreadsheet } from "lucide-react";
import type { ReactNode } from "react";
import { useFormatter, useLocale, useTranslations } from "use-intl";
import { useSaveWorkbook } from "@/components/form/files/use-save-workbook";
import { Button } from "@/components/ui/button";
import { useParamsUsed, useResultTitle } from "@/components/viewer/chart/result-view";
import type { AnalysisResult } from "@/lib/core/analysis/result";
import { toSheet } from "@/lib/features/reports/sheet";

/** Saves a result as Excel, with all that the screen says of it. */
export function DownloadButton({ result }: { result: AnalysisResult }): ReactNode {
  const t = useTranslations();
  const language = useLocale();
  const format = useFormatter();
  const saveWorkbook = useSaveWorkbook();
  const title = useResultTitle(result);
  const params = useParamsUsed(result);
  const { rows, rowCount, exact, complete, caveats, counted, asOf, currency } = result;
  const isCut = !complete || rows.length < rowCount;

  async function save(): Promise<void> {
    const warnings = caveats.map((caveat) => caveat[language]);
    if (rows.length < rowCount) warnings.push(t("reports.firstRows", { shown: rows.length, rowCount }));
    await saveWorkbook?.({
      title,
      ...toSheet(result, (yes) => t(yes ? "reports.yes" : "reports.no")),
      totalsLabel: t("reports.total", { rowCount }),
      isPartial: isCut,
      warning: warnings.join(" ") || undefined,
      facts: [
        ...params,
        ...counted.map((text): [string, string] => [t("reports.counted"), text[language]]),
        [t("reports.file.exactness"), t(exact ? "reports.exact" : "reports.inexact")],
        [
          t("reports.file.asOf"),
          format.dateTime(new Date(asOf), { dateStyle: "medium", timeStyle: "short", hourCycle: "h23" }),
        ],
        ...(currency ? [[t("reports.file.currency"), currency] satisfies [string, string]] : []),
      ],
    });
  }

  const { mutate, isError } = useMutation({ mutationFn: save });
  return (
    <>
      {isError && <span role="alert">{t("download.failed")}</span>}
      <Button isDisabled={!saveWorkbook || rows.length === 0} onPress={() => mutate()}>
        <FileSpreadsheet />
        {t("reports.download")}
      </Button>
    </>
  );
}
