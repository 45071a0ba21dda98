import { MessagesSquare } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { SettingsFault } from "@/lib/features/model/settings";
import styles from "./chat.module.css";

const CLAUDE = "ANTHROPIC_API_KEY=sk-ant-…";
const OTHER = "SHOWROOM_MODEL_URL=http://localhost:11434\nSHOWROOM_MODEL=qwen3";

export function ModelSetupHelp({ fault }: { fault?: SettingsFault }): ReactNode {
  const t = useTranslations("chat");
  return (
    <details className={styles.help}>
      <summary>
        <MessagesSquare />
        {t(fault ? "setup.wrong" : "setup.off")}
      </summary>
      {fault && <p className={styles.fault}>{t(`fault.${fault}`)}</p>}
      <p>{t.rich("setup.claude", { code: (name) => <code dir="ltr">{name}</code> })}</p>
      <pre dir="ltr">{CLAUDE}</pre>
      <p>{t("setup.other")}</p>
      <pre dir="ltr">{OTHER}</pre>
      <p>{t("setup.restart")}</p>
    </details>
  );
}
