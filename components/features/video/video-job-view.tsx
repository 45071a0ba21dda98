import { useMutation } from "@tanstack/react-query";
import { CircleCheck, Download, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { api } from "@/components/api/request";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { ProblemNotice } from "@/components/ui/problem-notice";
import { EnglishText, ProblemText } from "@/components/ui/problem-text";
import { safeFileName } from "@/lib/features/forms/export/file-name";
import type { VideoJob } from "@/lib/features/video/film-order";
import type { FilmReport, Progress } from "@/lib/features/video/options";
import { downloadAddress } from "@/lib/server/api-client";
import styles from "./video.module.css";

/** About how much of the whole time filming takes, so that one bar serves for encoding too. */
const FILMING_SHARE = 0.7;

function partDone({ phase, done, total }: Progress): number | undefined {
  if (phase === "preparing") return undefined;
  return phase === "filming" ? (FILMING_SHARE * done) / total : FILMING_SHARE + ((1 - FILMING_SHARE) * done) / total;
}

function Running({ progress }: { progress: Progress }): ReactNode {
  const t = useTranslations("video");
  const stop = useMutation({ mutationFn: () => api.video.delete() });
  const phase = t(`phase.${progress.phase}`);
  return (
    <div className={styles.form}>
      <strong role="status">{phase}</strong>
      <progress aria-label={phase} value={partDone(progress)} />
      {stop.error && <ProblemNotice problem={stop.error} layout="bar" />}
      <footer>
        <p>{t("goesOn")}</p>
        <Button isPending={stop.isPending} onPress={() => stop.mutate()}>
          {t("stop")}
        </Button>
      </footer>
    </div>
  );
}

function Ready({ title, report }: { title: string; report: FilmReport }): ReactNode {
  const t = useTranslations("video");
  const link = (part: "file" | "subtitles", extension: string, label: string): ReactNode => (
    <a href={downloadAddress("video/file", { part })} download={safeFileName(title, extension)}>
      <Download />
      {label}
    </a>
  );
  return (
    <div className={styles.ready}>
      <strong role="status">
        <CircleCheck />
        {t("ready")}
      </strong>
      {report.codec !== "h264" && <p>{t("webm")}</p>}
      {link("file", report.codec === "h264" ? "mp4" : "webm", t("download"))}
      {link("subtitles", "vtt", t("subtitles"))}
    </div>
  );
}

export function VideoJobView({ take }: { take: VideoJob }): ReactNode {
  const t = useTranslations("video");
  if (take.state === "running") return <Running progress={take.progress} />;
  if (take.state === "ready") return <Ready title={take.title} report={take.report} />;
  return (
    <Notice icon={TriangleAlert} tone="danger" layout="bar" title={t("failed")}>
      {take.problem ? <ProblemText problem={take.problem} /> : <EnglishText>{take.reason}</EnglishText>}
    </Notice>
  );
}
