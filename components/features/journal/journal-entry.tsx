import { RefreshCw, Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { useLocale, useTranslations } from "use-intl";
import { useForm } from "@/components/api/forms";
import { useStatus } from "@/components/api/status";
import { useMcpOnly } from "@/components/client/mcp-only";
import { Decision } from "@/components/form/proposals/proposal";
import { useWriteAction } from "@/components/form/proposals/use-writes";
import { Button } from "@/components/ui/button";
import { isPhone } from "@/components/ui/is-phone";
import { Moment } from "@/components/ui/moment";
import { ProblemNotice } from "@/components/ui/problem-notice";
import { ProblemMessage } from "@/components/ui/problem-text";
import { StatusBadge } from "@/components/ui/status-badge";
import { useDisplayName } from "@/components/ui/use-display-name";
import { useSource } from "@/components/viewer/source";
import { WriteValues } from "@/components/viewer/values/write-values";
import { isolated } from "@/lib/core/text/isolated";
import { canPutBack, type Write } from "@/lib/core/writes/write";
import styles from "./journal.module.css";
import { SideEffects } from "./journal-side-effects";

function Subject({ write }: { write: Write }): ReactNode {
  const t = useTranslations("writes.journal");
  const language = useLocale();
  const { reveal } = useSource();
  const mcpOnly = useMcpOnly();
  const { parents, form, key, name, values } = write;
  const title = useForm(write).data?.title[language];
  const keys = [...parents.map((step) => step.key), key ?? {}].flatMap(Object.values).join(" / ");
  const text = (
    <>
      {t("subject", { action: write.action, title: title ?? form })} <bdi>{keys}</bdi> {name && <bdi>({name})</bdi>}
    </>
  );
  if (!title || write.erased || mcpOnly) return <strong>{text}</strong>;
  const open = (): void => reveal({ parents, form, keys: key ? [key] : [], fields: Object.keys(values) });
  return (
    <Button variant="quiet" className={styles.subject} onPress={open}>
      <span>{text}</span>
    </Button>
  );
}

export function Verdict({ write: { status, problem, said } }: { write: Write }): ReactNode {
  const t = useTranslations();
  const language = useLocale();
  if (!problem || status === "sending") return null;
  return (
    <div className={styles.verdict}>
      {problem.reason?.[language] ?? t(`problems.${problem.kind}.title`)}{" "}
      {said ? <bdi>{said}</bdi> : !problem.reason && <ProblemMessage problem={problem} />}
    </div>
  );
}

function Actions({ write }: { write: Write }): ReactNode {
  const t = useTranslations("writes.journal");
  const { operator, writable } = useStatus().data ?? {};
  const { mutate, isPending, error, data } = useWriteAction(write);
  if (write.status === "pending_approval") return <Decision write={write} />;
  return (
    <>
      {operator && writable && canPutBack(write) && (
        <Button isPending={isPending} onPress={() => mutate("put-back")}>
          <Undo2 className="mirrored" />
          {t("putBack")}
        </Button>
      )}
      {operator && write.status === "unknown" && !write.erased && (
        <Button isPending={isPending} onPress={() => mutate("look-up")}>
          <RefreshCw />
          {t("lookUp")}
        </Button>
      )}
      {data && <span role="status">{t("outcome", { status: data.status })}</span>}
      {error && <ProblemNotice problem={error} layout="bar" />}
    </>
  );
}

export function JournalEntry({ write }: { write: Write }): ReactNode {
  const displayName = useDisplayName();
  const t = useTranslations("writes");
  const panel = useTranslations("panel");
  const { status, holder, agent, decision, request } = write;
  return (
    <li
      className={styles.entry}
      data-write={write.id}
      data-status={status}
      data-erased={write.erased}
      data-narrow={isPhone() || undefined}
    >
      <header>
        <StatusBadge>{t(`status.${status}`)}</StatusBadge>
        <Subject write={write} />
        <p className={styles.facts}>
          <span>{agent ? t("journal.agent", { holder: isolated(displayName(holder)) }) : t("journal.operator")}</span>
          {agent && <span>{panel("role", { role: agent.role })}</span>}
          {agent && <span>{t("journal.run", { run: agent.run })}</span>}
          <Moment at={write.createdAt} />
          {decision && (
            <span>
              {t(decision.approved ? "journal.approved" : "journal.declined", {
                by: decision.person ? "person" : decision.by,
                name: isolated(decision.by),
              })}{" "}
              <Moment at={decision.at} />
            </span>
          )}
          {write.putsBack && <span>{t("journal.putsBack")}</span>}
          {write.putBack && <span>{t(canPutBack(write) ? "journal.partlyPutBack" : "journal.wasPutBack")}</span>}
          {write.erased && <span>{t("journal.erased")}</span>}
        </p>
      </header>
      <WriteValues write={write} />
      <SideEffects write={write} />
      {decision?.reason && <q dir="auto">{decision.reason}</q>}
      <Verdict write={write} />
      <footer>
        <Actions write={write} />
        {request && (
          <details>
            <summary>{t("journal.request", { count: write.transactions })}</summary>
            <pre dir="ltr">{`${request.method} ${request.path}\n${JSON.stringify(request.body, null, 2)}`}</pre>
          </details>
        )}
      </footer>
    </li>
  );
}
