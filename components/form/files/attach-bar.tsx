import { Paperclip } from "lucide-react";
import { type ReactNode, type RefObject, useEffect, useEffectEvent, useState } from "react";
import { useTranslations } from "use-intl";
import { attachFiles, chooseFiles } from "@/components/form/state/uploads";
import type { FormController } from "@/components/form/state/use-form-controller";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";

/** Offers to choose a file, and takes files that are dropped anywhere on `area`. */
export function AttachBar({
  controller,
  area,
}: {
  controller: FormController;
  area: RefObject<HTMLElement | null>;
}): ReactNode {
  const t = useTranslations("download.attach");
  const [isOver, setOver] = useState(false);
  const onDrag = useEffectEvent((event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    setOver(event.type === "dragover");
    if (event.type === "drop") attachFiles(controller.form, controller.formPath, event.dataTransfer.files);
  });
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const)
      area.current?.addEventListener(type, onDrag, { signal: listening.signal });
    return () => listening.abort();
  }, [area]);

  const choose = <Button onPress={() => chooseFiles(controller.form, controller.formPath)}>{t("choose")}</Button>;
  return (
    <Notice
      layout="bar"
      tone={isOver ? "warning" : "neutral"}
      icon={Paperclip}
      title={t(isOver ? "release" : "drop")}
      actions={choose}
    />
  );
}
