import { Download } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/button";
import { Snippet } from "@/components/ui/snippet";
import type { ConnectInfo } from "@/lib/core/auth/connection";
import { downloadAddress } from "@/lib/server/api-client";
import { desktopSettings } from "./client-settings";
import styles from "./connect.module.css";
import { RoleChoice } from "./role-choice";

export function DesktopSetup({ info: { stdio, roles } }: { info: ConnectInfo }): ReactNode {
  const t = useTranslations("connect.claudeDesktop");
  const [role, setRole] = useState(roles[0] ?? "");
  if (!stdio) return <p>{t("signIn")}</p>;
  const bundle = downloadAddress("bundle", { role });
  return (
    <>
      <p>{t("how")}</p>
      <div className={styles.form}>
        <RoleChoice roles={roles} role={role} onChange={setRole} />
        <Button variant="primary" onPress={() => location.assign(bundle)}>
          <Download />
          {t("download")}
        </Button>
      </div>
      <details className={styles.byHand}>
        <summary>{t("byHand")}</summary>
        <p>{t.rich("config", { code: (text) => <code dir="ltr">{text}</code> })}</p>
        <Snippet text={desktopSettings(stdio, role)} />
      </details>
    </>
  );
}
