import { useMutation } from "@tanstack/react-query";
import { RotateCcw } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslations } from "use-intl";
import { api } from "@/components/api/request";
import { useStatus } from "@/components/api/status";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { ProblemNotice } from "@/components/ui/problem-notice";
import styles from "./journal.module.css";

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
      <Dialog title={t("title")} isOpen={isOpen} onOpenChange={setOpen}>
        <div className={styles.list}>
          <p>{t("warning")}</p>
          {reset.error && <ProblemNotice problem={reset.error} layout="bar" />}
          <div className={styles.tools}>
            <Button variant="danger" isPending={reset.isPending} onPress={() => reset.mutate()}>
              {t("confirm")}
            </Button>
            <Button slot="close">{t("cancel")}</Button>
          </div>
        </div>
      </Dialog>
    </>
  );
}
