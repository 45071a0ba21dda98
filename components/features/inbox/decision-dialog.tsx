import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { FieldError, Form, Label, TextArea, TextField } from "react-aria-components";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { ProblemNotice } from "@/components/ui/problem-notice";
import { figure } from "@/components/viewer/values/estimate";
import type { InboxItem } from "@/lib/features/inbox/inbox";
import { LONGEST_REASON } from "@/lib/features/inbox/limits";
import styles from "./inbox.module.css";
import { RequestTitle } from "./request-card";

interface Props {
  items: InboxItem[];
  approved: boolean;
  onDecide(reason: string): Promise<unknown>;
  onClose(): void;
}

/** Lists what is about to be decided, and takes the reason. If the server cannot be reached, the reason stays typed. */
export function DecisionDialog({ items, approved, onDecide, onClose }: Props): ReactNode {
  const t = useTranslations("inbox");
  const [reason, setReason] = useState("");
  const { mutate, isPending, error } = useMutation({ mutationFn: onDecide, onSuccess: onClose });
  const action = t(approved ? "approveChosen" : "declineChosen", { count: items.length });
  return (
    <Dialog title={action} isOpen onOpenChange={onClose}>
      <Form
        className={styles.form}
        onSubmit={(event) => {
          event.preventDefault();
          mutate(reason);
        }}
      >
        <ul>
          {items.map((item) => {
            const { total, currency } = item.write.preview?.estimate ?? {};
            return (
              <li key={item.write.id}>
                <RequestTitle item={item} />{" "}
                {total !== undefined && <strong className={styles.amount}>{figure(total, 2, currency)}</strong>}{" "}
                {item.unusual.length > 0 && <em>{t("unusualCount", { count: item.unusual.length })}</em>}
              </li>
            );
          })}
        </ul>
        <TextField
          value={reason}
          onChange={setReason}
          validate={(typed) => (typed.length > LONGEST_REASON ? t("tooLong", { count: LONGEST_REASON }) : null)}
        >
          <Label>{t("reasonLabel")}</Label>
          <TextArea rows={3} dir={reason ? "auto" : undefined} />
          <FieldError />
        </TextField>
        {error && <ProblemNotice problem={error} layout="bar" />}
        <div className={styles.buttons}>
          <Button type="submit" variant={approved ? "primary" : "danger"} isPending={isPending}>
            {action}
          </Button>
          <Button onPress={onClose}>{t("cancel")}</Button>
        </div>
      </Form>
    </Dialog>
  );
}
