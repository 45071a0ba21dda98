import { useMutation } from "@tanstack/react-query";
import { PlugZap } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { api } from "@/components/api/request";
import { Button } from "@/components/ui/button";
import type { Login } from "@/lib/features/clients/input";
import styles from "./clients.module.css";
import { TextInput } from "./fields";
import { Mistake } from "./mistake";

const EXAMPLE = "https://…/odata/Priority/tabula.ini/demo";

interface Props {
  login: Login;
  isAddressFixed?: boolean;
  onChange(login: Login): void;
}

export function LoginFields({ login, isAddressFixed, onChange }: Props): ReactNode {
  const t = useTranslations("clients.login");
  const test = useMutation({ mutationFn: () => api["clients/login/test"].post(login) });
  function change(changed: Partial<Login>): void {
    test.reset();
    onChange({ ...login, ...changed });
  }
  return (
    <>
      <TextInput
        label={t("address")}
        help={isAddressFixed ? undefined : t("addressHelp")}
        dir="ltr"
        placeholder={EXAMPLE}
        readOnly={isAddressFixed}
        value={login.address}
        onChange={(address) => change({ address })}
      />
      <TextInput
        label={t("token")}
        help={t("tokenHelp")}
        type="password"
        dir="ltr"
        value={login.token}
        onChange={(token) => change({ token })}
      />
      <div className={styles.buttons}>
        <Button isPending={test.isPending} onPress={() => test.mutate()}>
          <PlugZap />
          {t("test")}
        </Button>
        <span role="status" className={styles.good}>
          {test.data && t(test.data.ordersOpen ? "connected" : "ordersClosed")}
        </span>
      </div>
      <Mistake problem={test.error} />
    </>
  );
}
