import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Button } from "./button";
import { Dialog } from "./dialog";
import form from "./form.module.css";
import { ProblemNotice } from "./problem-notice";

interface Props {
  title: string;
  warning: string;
  /** The words on the button that does it. By default, the title. */
  confirm?: string;
  action: { error: Error | null; isPending: boolean; mutate(): void };
  isOpen: boolean;
  onOpenChange: (isOpen: boolean) => void;
}

/** Asks before something that cannot be undone, and shows why it failed. */
export function ConfirmDialog({ warning, confirm, action, ...dialog }: Props): ReactNode {
  const t = useTranslations("shell");
  return (
    <Dialog {...dialog}>
      <div className={form.dialog}>
        <p>{warning}</p>
        {action.error && <ProblemNotice problem={action.error} layout="bar" />}
        <footer>
          <Button slot="close">{t("cancel")}</Button>
          <Button variant="danger" isPending={action.isPending} onPress={() => action.mutate()}>
            {confirm ?? dialog.title}
          </Button>
        </footer>
      </div>
    </Dialog>
  );
}
