import { useMutation, useQueryClient } from "@tanstack/react-query";
import { MessageSquarePlus, RotateCw, SendHorizontal, Settings, Square } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useEffect, useState } from "react";
import { useTranslations } from "use-intl";
import { api } from "@/components/api/request";
import { Button, IconButton } from "@/components/ui/button";
import { ProblemNotice } from "@/components/ui/problem-notice";
import type { ChatCommand, ConversationState, LiveChat } from "@/lib/features/chat/chat-state";
import styles from "./chat.module.css";
import { RoleMenu } from "./role-menu";

function Cost({ usage: { input, output, exact }, erpCalls, transactions }: ConversationState): ReactNode {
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

/** A model can think for a minute without a word, and the count shows that nothing has hung. */
function Thinking(): ReactNode {
  const t = useTranslations("chat.status");
  const [seconds, setSeconds] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setSeconds((count) => count + 1), 1000);
    return () => clearInterval(timer);
  }, []);
  if (seconds < 2) return t("working");
  return (
    <>
      {t("thinking")} <span aria-hidden>{t("seconds", { seconds })}</span>
    </>
  );
}

interface Props {
  chat: LiveChat;
  operator: boolean;
  onChooseModel(): void;
}

export function ChatBox({ chat, operator, onChooseModel }: Props): ReactNode {
  const t = useTranslations("chat");
  const client = useQueryClient();
  const [draft, setDraft] = useState("");
  const [chosenRole, setChosenRole] = useState<string>();
  const command = useMutation({
    mutationFn: (sent: ChatCommand) => api.chat.post(sent),
    onSettled: () => client.invalidateQueries({ queryKey: ["chat"] }),
  });
  const { conversation, roles } = chat;
  const role = chosenRole ?? conversation?.role ?? roles[0] ?? "";
  const status = conversation?.status ?? "idle";
  const working = status === "working";
  const canAsk = operator && !working && !command.isPending && draft.trim() !== "";

  function ask(): void {
    if (!canAsk) return;
    setDraft("");
    setChosenRole(role);
    command.mutate({ action: "ask", question: draft, role }, { onError: () => setDraft((typed) => draft + typed) });
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== "Enter" || event.shiftKey || event.nativeEvent.isComposing) return;
    event.preventDefault();
    ask();
  }

  return (
    <>
      <header className={styles.header}>
        <span className={styles.live}>{t("live")}</span>
        <bdi className={styles.model}>{chat.model}</bdi>
        <p className={styles.status} role="status" data-status={status}>
          {conversation?.isThinking ? <Thinking /> : (working || status === "waiting") && t(`status.${status}`)}
        </p>
        <IconButton
          icon={Settings}
          label={t("model.title")}
          isDisabled={!operator || working}
          onPress={onChooseModel}
        />
        <IconButton
          icon={MessageSquarePlus}
          label={t("newChat")}
          isDisabled={!operator || !conversation}
          onPress={() => command.mutate({ action: "clear" })}
        />
      </header>
      {command.error && <ProblemNotice problem={command.error} layout="bar" />}
      <div className={styles.box}>
        <textarea
          aria-label={t("question")}
          placeholder={t(operator ? "placeholder" : "signIn")}
          dir={draft ? "auto" : undefined}
          disabled={!operator}
          value={draft}
          onChange={(event) => setDraft(event.target.value)}
          onKeyDown={onKeyDown}
        />
        <div className={styles.actions}>
          <RoleMenu roles={roles} role={role} isDisabled={!operator || working} onChange={setChosenRole} />
          {status === "failed" && !draft && role === conversation?.role ? (
            <Button isDisabled={!operator} onPress={() => command.mutate({ action: "retry" })}>
              <RotateCw />
              {t("retry")}
            </Button>
          ) : working ? (
            <Button variant="danger" isDisabled={!operator} onPress={() => command.mutate({ action: "stop" })}>
              <Square />
              {t("stopButton")}
            </Button>
          ) : (
            <Button variant="primary" isDisabled={!canAsk} onPress={ask}>
              <SendHorizontal className="mirrored" />
              {t("send")}
            </Button>
          )}
        </div>
      </div>
      {conversation && role !== conversation.role && <p className={styles.note}>{t("roleSwitch")}</p>}
      {conversation ? <Cost {...conversation} /> : <p className={styles.note}>{t("sentTo", { host: chat.host })}</p>}
    </>
  );
}
