import { FileX, Paperclip } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { type AttachmentUpload, dismissUpload, sendUpload, useUploads } from "@/components/form/state/uploads";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { MAX_FILE_MB } from "@/lib/core/entry/attachment";
import { RefusalBar } from "./refusal-dialog";

function UploadBar({ upload }: { upload: AttachmentUpload }): ReactNode {
  const t = useTranslations();
  const { id, formPath, file, state } = upload;
  const name = (
    <>
      <bdi>{file.name}</bdi> · <bdi>{formPath.parents.flatMap(({ key }) => Object.values(key)).join(" / ")}</bdi>
    </>
  );
  const close = <Button onPress={() => dismissUpload(upload)}>{t("download.dismiss")}</Button>;
  if (typeof state === "string") {
    const isSending = state === "sending";
    return (
      <Notice
        layout="bar"
        tone={isSending ? "neutral" : "danger"}
        icon={isSending ? Paperclip : FileX}
        title={t(`download.attach.${state}`, { megabytes: MAX_FILE_MB })}
        actions={!isSending && close}
      >
        {name}
      </Notice>
    );
  }
  const actions = (
    <>
      {state.outcome === "unknown" && <Button onPress={() => sendUpload(upload, true)}>{t("problems.retry")}</Button>}
      {close}
    </>
  );
  return (
    <RefusalBar edit={{ id, formPath, base: {}, typed: {} }} refusal={state} actions={actions}>
      {name}.
    </RefusalBar>
  );
}

/** For the whole app, since a file goes on being sent while the person looks at another row. */
export function UploadBars(): ReactNode {
  return useUploads().uploads.map((upload) => <UploadBar key={upload.id} upload={upload} />);
}
