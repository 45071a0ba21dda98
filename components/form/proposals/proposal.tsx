import { Check, Hourglass, TriangleAlert, X } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { useFormatter, useTranslations } from "use-intl";
import { useStatus } from "@/components/api/status";
import { usePerson } from "@/components/client/person";
import { Button } from "@/components/ui/button";
import { ProblemNotice } from "@/components/ui/problem-notice";
import { useDisplayName } from "@/components/ui/use-display-name";
import { WriteValues } from "@/components/viewer/values/write-values";
import { isolated } from "@/lib/core/text/isolated";
import { inboxAddress } from "@/lib/core/writes/link";
import type { Write } from "@/lib/core/writes/write";
import { SCRIPT } from "@/lib/features/scenarios/player-state";
import styles from "./proposal.module.css";
import { usePending, useWriteAction } from "./use-writes";

export function Decision({ write }: { write: Write }): ReactNode {
  const t = useTranslations("writes");
  const format = useFormatter();
  const operator = useStatus().data?.operator;
  const person = usePerson();
  const { mutate, isPending, variables, error } = useWriteAction(write);
  const expiry = new Date(write.expiresAt ?? write.createdAt);
  const until = format.dateTime(expiry, {
    dateStyle: expiry.toDateString() === new Date().toDateString() ? undefined : "medium",
    timeStyle: "short",
    hourCycle: "h23",
    timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
  });
  return (
    <div className={styles.decision}>
      {write.identical && (
        <strong className={styles.identical}>
          <TriangleAlert />
          {t("identical", {
            status: write.identical.status,
            key: isolated(Object.values(write.identical.key ?? {}).join(" / ")),
          })}
        </strong>
      )}
      {operator && (
        <>
          <Button
            variant="primary"
            isPending={isPending}
            onPress={() => mutate("approve")}
            isDisabled={isPending && variables !== "approve"}
          >
            <Check />
            {t("approve")}
          </Button>
          <Button isDisabled={isPending} onPress={() => mutate("decline")}>
            <X />
            {t("decline")}
          </Button>
        </>
      )}
      <span className={styles.terms}>
        {t("terms", { count: write.transactions, until })} {!operator && !person && t("signIn")}
      </span>
      {person?.can.approve && <Link href={inboxAddress(write.id)}>{t("decideInInbox")}</Link>}
      {error && <ProblemNotice problem={error} layout="bar" />}
    </div>
  );
}

/** What an agent asks to write, with the means to answer it. */
export function Proposal({ write, layout }: { write: Write; layout: "card" | "strip" }): ReactNode {
  const displayName = useDisplayName();
  const t = useTranslations("writes");
  return (
    <fieldset className={styles[layout]} data-proposal={write.id} aria-label={t("status.pending_approval")}>
      {layout === "strip" && (
        <strong className={styles.asks}>
          <Hourglass />
          {t("asks", { action: write.action })}
          {![write.agent?.role, SCRIPT].includes(write.holder) && <bdi>({displayName(write.holder)})</bdi>}
        </strong>
      )}
      <WriteValues write={write} />
      <Decision write={write} />
    </fieldset>
  );
}

export function CallProposal({ call }: { call: number }): ReactNode {
  const [write] = usePending(({ agent }) => agent?.call === call);
  return write && <Proposal write={write} layout="card" />;
}
