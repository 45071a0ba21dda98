import { useMutation } from "@tanstack/react-query";
import { RotateCcw } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslations } from "use-intl";
import { api } from "@/components/api/request";
import { useStatus } from "@/components/api/status";
import { Button } from "@/components/ui/button";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";

export function ResetButton(): ReactNode {
  const t = useTranslations("writes.reset");
  const status = useStatus().data;
  const [isOpen, setOpen] = useState(false);
  const reset = useMutation({ mutationFn: () => api.reset.post(), onSuccess: () => setOpen(false) });
  if (!status?.operator || !status.source.simulated) return null;
  return (
    <>
      <Button variant="quiet" onPress={() => setOpen(true)}>
        <RotateCcw />
        {t("title")}
      </Button>
      <ConfirmDialog
        title={t("title")}
        warning={t("warning")}
        confirm={t("confirm")}
        action={reset}
        isOpen={isOpen}
        onOpenChange={setOpen}
      />
    </>
  );
}
