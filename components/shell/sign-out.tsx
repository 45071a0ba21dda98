import { LogOut } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { useStatus } from "@/components/api/status";
import { usePerson } from "@/components/client/person";
import { IconButton } from "@/components/ui/button";
import styles from "./top-bar.module.css";

/** Without a password, the operator would have no way back in. */
export function SignOut(): ReactNode {
  const t = useTranslations("people");
  const person = usePerson();
  const status = useStatus().data;
  if (!person && !(status?.operator && status.hasPassword)) return null;
  return (
    <form method="post" action="/logout?next=/login" className={styles.account}>
      {person && <bdi className={styles.roomy}>{person.name}</bdi>}
      <IconButton type="submit" icon={LogOut} mirrored label={t("signOut")} />
    </form>
  );
}
