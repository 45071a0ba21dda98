import { useQuery } from "@tanstack/react-query";
import { MessagesSquare } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslations } from "use-intl";
import { LIVE } from "@/components/api/query-client";
import { api } from "@/components/api/request";
import { useStatus } from "@/components/api/status";
import { Button } from "@/components/ui/button";
import { useActivity } from "@/components/viewer/source";
import styles from "./chat.module.css";
import { ChatBox } from "./chat-box";
import { ModelDialog } from "./model-dialog";

/** It is out of sight while a scenario plays, so that nobody takes the script for the model. */
export function Chat(): ReactNode {
  const t = useTranslations("chat");
  const operator = useStatus().data?.operator ?? false;
  const scripted = useActivity(({ runs, run }) =>
    runs.some(({ id, kind, endedAt }) => id === run && kind === "scripted" && !endedAt),
  );
  const { data: chat } = useQuery({
    queryKey: ["chat"],
    meta: LIVE,
    queryFn: ({ signal }) => api.chat.get(undefined, { signal }),
  });
  const [isChoosing, setChoosing] = useState(false);
  if (!chat || (chat.state !== "set" && !operator)) return null;
  return (
    <section className={styles.chat} aria-label={t("title")} hidden={scripted} data-chat>
      {chat.state === "set" ? (
        <ChatBox chat={chat} operator={operator} onChooseModel={() => setChoosing(true)} />
      ) : (
        <>
          <Button variant="quiet" className={styles.setup} onPress={() => setChoosing(true)}>
            <MessagesSquare />
            {t(`setup.${chat.state}`)}
          </Button>
          {chat.state === "wrong" && <p className={styles.fault}>{t(`fault.${chat.fault}`)}</p>}
        </>
      )}
      {isChoosing && <ModelDialog onClose={() => setChoosing(false)} />}
    </section>
  );
}
