import { useLocale, useTranslations } from "use-intl";
import { useStatus } from "@/components/api/status";
import { safeFileName } from "@/lib/features/forms/export/file-name";
import type { Workbook } from "@/lib/features/forms/export/workbook";
import { saveFile } from "./downloads";

interface Contents extends Omit<Workbook, "language" | "about"> {
  facts: Workbook["about"]["facts"];
  /** For the file's name, where the first sheet's title does not suit. */
  fileTitle?: string;
  /** The file's name then says so. */
  isPartial: boolean;
}

/** Saves an Excel file that says which company it is from, and when. Missing until that is known. */
export function useSaveWorkbook(): ((contents: Contents) => Promise<void>) | undefined {
  const t = useTranslations("download.file");
  const language = useLocale();
  const source = useStatus().data?.source;
  if (!source) return undefined;
  return async ({ facts: own, isPartial, fileTitle, ...sheet }) => {
    const facts: Contents["facts"] = [
      [t("company"), source.company],
      [t("data"), t(source.simulated ? "simulated" : "live")],
      [t("day"), source.today],
      ...own,
    ];
    const { writeWorkbook } = await import("@/lib/features/forms/export/workbook");
    const file = await writeWorkbook({ ...sheet, language, about: { title: t("about"), facts } });
    saveFile(
      file,
      safeFileName(
        t(isPartial ? "partialName" : "name", { title: fileTitle ?? sheet.title, day: source.today }),
        "xlsx",
      ),
    );
  };
}
