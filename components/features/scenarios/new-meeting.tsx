import { useMutation } from "@tanstack/react-query";
import { Check, Sparkles } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslations } from "use-intl";
import { api } from "@/components/api/request";
import { useStatus } from "@/components/api/status";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { ProblemNotice } from "@/components/ui/problem-notice";
import styles from "./meeting.module.css";

export function NewMeeting(): ReactNode {
  const t = useTranslations("demo.meeting");
  const simulated = useStatus().data?.source.simulated;
  const [asking, setAsking] = useState(false);
  const meeting = useMutation({ mutationFn: () => api.meeting.post(), onSuccess: () => setAsking(false) });
  return (
    <>
      <span className={styles.done} role="status">
        {meeting.isSuccess && (
          <>
            <Check />
            {t("done")}
          </>
        )}
      </span>
      <Button onPress={() => setAsking(true)}>
        <Sparkles />
        {t("new")}
      </Button>
      <Dialog title={t("new")} isOpen={asking} onOpenChange={setAsking}>
        <div className={styles.question}>
          <p>{t(simulated ? "simulated" : "live")}</p>
          {meeting.error && <ProblemNotice problem={meeting.error} layout="bar" />}
          <footer>
            <Button onPress={() => setAsking(false)}>{t("cancel")}</Button>
            <Button variant="primary" isPending={meeting.isPending} onPress={() => meeting.mutate()}>
              {t("confirm")}
            </Button>
          </footer>
        </div>
      </Dialog>
    </>
  );
}
