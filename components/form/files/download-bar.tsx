import { CircleCheck, Download, FileX, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { ProblemNotice } from "@/components/ui/problem-notice";
import type { FormPath } from "@/lib/core/catalog/address";
import { report, useDownload } from "./downloads";

export function DownloadBar({ formPath, rowsReadAt }: { formPath: FormPath; rowsReadAt: number }): ReactNode {
  const t = useTranslations("download");
  const download = useDownload(formPath, rowsReadAt);
  if (!download) return null;
  if (download.state === "fetching") return <Notice layout="bar" icon={Download} title={t("fetching")} />;
  if (download.state === "reading") {
    const stop = <Button onPress={download.stop}>{t("stop")}</Button>;
    return <Notice layout="bar" icon={Download} title={t("reading", { rows: download.rows })} actions={stop} />;
  }
  const isWhole = download.state === "saved";
  return (
    <>
      <Notice
        layout="bar"
        tone={isWhole ? "neutral" : "warning"}
        icon={isWhole ? CircleCheck : download.state === "partial" ? TriangleAlert : FileX}
        title={t(download.state, { rows: "rows" in download ? download.rows : 0 })}
        actions={<Button onPress={() => report(formPath, undefined)}>{t("dismiss")}</Button>}
      />
      {"error" in download && download.error && <ProblemNotice layout="bar" problem={download.error} />}
    </>
  );
}
