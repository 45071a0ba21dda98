import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { ConversationState } from "@/lib/features/chat/chat-state";
import styles from "./chat.module.css";

export function Cost({ usage: { input, output, exact }, erpCalls, transactions }: ConversationState): ReactNode {
  const t = useTranslations();
  const tokens = exact ? "exact" : input + output > 0 ? "atLeast" : "unknown";
  return (
    <p className={styles.cost}>
      <span>{t(`chat.tokens.${tokens}`, { input, output })}</span>
      <span>{t("panel.erpCalls", { count: erpCalls })}</span>
      {transactions > 0 && <span>{t("chat.transactions", { count: transactions })}</span>}
    </p>
  );
}
