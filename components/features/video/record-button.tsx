import { useQuery } from "@tanstack/react-query";
import { CircleCheck, LoaderCircle, Video } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslations } from "use-intl";
import { LIVE } from "@/components/api/query-client";
import { api } from "@/components/api/request";
import { useStatus } from "@/components/api/status";
import { IconButton } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import type { FilmOrder } from "@/lib/features/video/film-order";
import { FilmForm } from "./film-form";
import styles from "./video.module.css";
import { VideoJobView } from "./video-job-view";

const ICONS = { running: LoaderCircle, ready: CircleCheck, failed: Video };

/** Makes a video of a scenario or of a run. */
export function RecordButton({ of }: Pick<FilmOrder, "of">): ReactNode {
  const t = useTranslations("video");
  const operator = useStatus().data?.operator;
  const [open, setOpen] = useState(false);
  const latest = useQuery({
    queryKey: ["video"],
    meta: LIVE,
    queryFn: ({ signal }) => api.video.get(undefined, { signal }),
    refetchOnMount: "always",
  }).data?.take;
  if (!operator) return null;
  const take = JSON.stringify(latest?.order.of) === JSON.stringify(of) ? latest : undefined;
  return (
    <>
      <span className={styles.trigger} data-take={take?.state}>
        <IconButton icon={take ? ICONS[take.state] : Video} label={t("record")} onPress={() => setOpen(true)} />
      </span>
      <Dialog title={t("record")} isOpen={open} onOpenChange={setOpen}>
        <div className={styles.content}>
          {take && <VideoJobView take={take} />}
          {take?.state !== "running" && <FilmForm of={of} last={take?.order} busy={latest?.state === "running"} />}
        </div>
      </Dialog>
    </>
  );
}
