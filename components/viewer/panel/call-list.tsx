import { Fragment, memo, type ReactNode, useRef } from "react";
import { useTranslations } from "use-intl";
import { useShallow } from "zustand/shallow";
import { useDisplayName } from "@/components/ui/use-display-name";
import { useActivity } from "@/components/viewer/source";
import { touchesRow } from "@/components/viewer/touches";
import type { Call } from "@/lib/core/activity/call";
import { type Entry, inOrder, isCall } from "@/lib/core/activity/conversation";
import { SCRIPT } from "@/lib/features/scenarios/player-state";
import { CallCard, type CallCardProps } from "./call-card";
import styles from "./call-list.module.css";
import { Connector } from "./connector";
import { EntryView } from "./entry";
import { useNewestInView } from "./newest-in-view";
import { RunHeading, useRun } from "./run-heading";

function sameAgent(a: Call, b: Call | undefined): boolean {
  return (
    a.run === b?.run &&
    a.client === b.client &&
    a.holder === b.holder &&
    a.role === b.role &&
    a.unguarded === b.unguarded
  );
}

const isListed = (entry: Entry): boolean => entry.kind !== "caption";

const Agent = memo(function Agent({ call }: { call: Call }): ReactNode {
  const displayName = useDisplayName();
  const t = useTranslations("panel");
  const verification = useTranslations("verification");
  const isScripted = useRun(call.run)?.kind === "scripted" && call.holder === SCRIPT;
  return (
    <p className={styles.agent}>
      {isScripted ? (
        <bdi>{t("scripted")}</bdi>
      ) : (
        <>
          <bdi>{displayName(call.client)}</bdi>
          <bdi>{t("holder", { holder: displayName(call.holder) })}</bdi>
        </>
      )}
      <span>{call.server ? verification("throughProxy") : t("role", { role: call.role })}</span>
    </p>
  );
});

interface Props extends Pick<CallCardProps, "Proposal"> {
  /** Shown over the list while the source has earlier calls. */
  older?: ReactNode;
  /** Shown in place of an empty list. */
  empty?: ReactNode;
}

export function CallList({ older, empty, Proposal }: Props): ReactNode {
  const t = useTranslations("panel");
  const calls = useActivity(useShallow(({ calls, row }) => (row ? calls.filter((c) => touchesRow(c, row)) : calls)));
  const entries = useActivity(useShallow(({ entries, row }) => (row ? [] : entries.filter(isListed))));
  const run = useActivity((activity) => activity.run);
  const firstRun = useActivity(({ runs }) => runs.findLast((one) => one.opensMeeting)?.id ?? 0);
  const hasOlder = useActivity(({ hasOlder, calls }) => hasOlder && (calls[0]?.run ?? 0) >= firstRun);
  const connecting = useActivity((activity) => activity.stream === "connecting");
  const scroller = useRef<HTMLDivElement>(null);
  useNewestInView(scroller);
  const items = inOrder(calls, entries).filter((item) => item.run >= firstRun);
  const last = items.at(-1);
  return (
    <div ref={scroller} className={styles.scroller}>
      <div className={styles.content}>
        {hasOlder && older}
        <div role="log" aria-label={t("log")} className={styles.log}>
          {items.map((item, index) => (
            <Fragment key={`${isCall(item) ? "call" : "entry"} ${item.id}`}>
              {items[index - 1]?.run !== item.run && <RunHeading id={item.run} isFirst={index === 0} />}
              {isCall(item) ? (
                <>
                  {!sameAgent(item, calls[calls.indexOf(item) - 1]) && <Agent call={item} />}
                  <CallCard call={item} Proposal={Proposal} />
                </>
              ) : (
                <EntryView entry={item} />
              )}
            </Fragment>
          ))}
        </div>
        {last && last.run !== run && (
          <>
            <RunHeading id={run} />
            <p className={styles.waiting}>{t("waiting")}</p>
          </>
        )}
        {!last && !connecting && empty}
      </div>
      <Connector list={scroller} />
    </div>
  );
}
