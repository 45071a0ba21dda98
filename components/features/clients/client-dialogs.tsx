import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { Form } from "react-aria-components";
import { useTranslations } from "use-intl";
import { api } from "@/components/api/request";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import page from "@/components/ui/page.module.css";
import type { ClientCard } from "@/lib/features/clients/listing";
import styles from "./clients.module.css";
import { TextInput } from "./fields";
import { LoginFields } from "./login-fields";
import { Mistake } from "./mistake";

interface Props {
  client: ClientCard;
  onClose(): void;
}

interface FormDialogProps extends Pick<Props, "onClose"> {
  title: string;
  intro: string;
  save(): Promise<unknown>;
  children: ReactNode;
}

function FormDialog({ title, intro, save, onClose, children }: FormDialogProps): ReactNode {
  const t = useTranslations("clients");
  const saving = useMutation({ mutationFn: save, onSuccess: onClose });
  return (
    <Dialog title={title} isOpen onOpenChange={onClose}>
      <Form
        className={styles.form}
        onSubmit={(event) => {
          event.preventDefault();
          if (!saving.isPending) saving.mutate();
        }}
      >
        <p className={page.muted}>{intro}</p>
        {children}
        <Mistake problem={saving.error} />
        <div className={page.actions}>
          <Button type="submit" variant="primary" isPending={saving.isPending}>
            {t("save")}
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}

export function CopyDialog({ client: { id }, onClose }: Props): ReactNode {
  const t = useTranslations("clients.copy");
  const [name, setName] = useState("");
  return (
    <FormDialog
      title={t("title")}
      intro={t("intro")}
      save={() => api["clients/copy"].post({ id, name })}
      onClose={onClose}
    >
      <TextInput label={t("name")} autoFocus value={name} onChange={setName} />
    </FormDialog>
  );
}

export function TokenDialog({ client: { id, tenant = "" }, onClose }: Props): ReactNode {
  const t = useTranslations("clients.login");
  const [token, setToken] = useState("");
  return (
    <FormDialog
      title={t("title")}
      intro={t("replace")}
      save={() => api["clients/login"].post({ id, token })}
      onClose={onClose}
    >
      <LoginFields isAddressFixed login={{ address: tenant, token }} onChange={(login) => setToken(login.token)} />
    </FormDialog>
  );
}
