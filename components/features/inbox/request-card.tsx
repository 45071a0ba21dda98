import { Check, TriangleAlert, X } from "lucide-react";
import type { ReactNode } from "react";
import { useLocale, useTranslations } from "use-intl";
import journal from "@/components/features/journal/journal.module.css";
import { Verdict } from "@/components/features/journal/journal-entry";
import { Button } from "@/components/ui/button";
import { Moment } from "@/components/ui/moment";
import { ProblemNotice } from "@/components/ui/problem-notice";
import { StatusBadge } from "@/components/ui/status-badge";
import { useDisplayName } from "@/components/ui/use-display-name";
import { WriteValuesIn } from "@/components/viewer/values/write-values";
import type { Problem } from "@/lib/core/errors/failure";
import { isolated } from "@/lib/core/text/isolated";
import type { InboxItem } from "@/lib/features/inbox/inbox";
import styles from "./inbox.module.css";

/** Whose document it is. */
const PARTIES = ["CUSTNAME", "SUPNAME"];

export function RequestTitle({ item: { write, forms } }: { item: InboxItem }): ReactNode {
  const t = useTranslations("writes.journal");
  const language = useLocale();
  const { action, parents, key, preview } = write;
  const title = forms[parents.length]?.title[language] ?? write.form;
  const party = [...(preview?.subject ?? []), ...(preview?.names ?? [])].find(({ field }) => PARTIES.includes(field));
  const name = party?.name || write.name;
  return (
    <span>
      {t("subject", { action, title })} <bdi>{Object.values(parents[0]?.key ?? key ?? {}).join(" / ")}</bdi>
      {name && ` · ${isolated(name)}`}
    </span>
  );
}

interface Props {
  item: InboxItem;
  mayDecide: boolean;
  isBusy: boolean;
  /** Why the last attempt to decide it failed. */
  problem?: Problem | Error;
  isTicked: boolean;
  onTick(isTicked: boolean): void;
  onApprove(): void;
  onDecline(): void;
}

export function RequestCard({ item, mayDecide, isBusy, problem, isTicked, ...on }: Props): ReactNode {
  const t = useTranslations();
  const language = useLocale();
  const displayName = useDisplayName();
  const { write, forms, unusual, obstacle } = item;
  const { status, hold, decision, expiresAt } = write;
  const isWaiting = status === "pending_approval";
  const title = <RequestTitle item={item} />;
  return (
    <li className={`${journal.entry} ${styles.card}`} data-write={write.id} data-status={status}>
      <h2>
        {isWaiting && mayDecide ? (
          <label>
            <input type="checkbox" checked={isTicked} onChange={(event) => on.onTick(event.target.checked)} />
            {title}
          </label>
        ) : (
          title
        )}
      </h2>
      <p className={journal.facts}>
        <span>{t("writes.journal.agent", { holder: isolated(displayName(write.holder)) })}</span>
        <Moment at={write.createdAt} />
        {isWaiting && expiresAt && (
          <span>
            {t("inbox.openUntil")} <Moment at={expiresAt} />
          </span>
        )}
        {hold && <span>{t("inbox.hold", { ...hold, converted: hold.converted ?? 0 })}</span>}
      </p>
      {unusual.length > 0 && (
        <ul className={styles.unusual} aria-label={t("inbox.unusual.title")}>
          {[...new Set(unusual.map((remark) => remark[language]))].map((remark) => (
            <li key={remark}>
              <TriangleAlert />
              {remark}
            </li>
          ))}
        </ul>
      )}
      <div data-narrow>
        <WriteValuesIn write={write} useForm={(formPath) => forms.findLast(({ name }) => name === formPath.form)} />
      </div>
      {problem && <ProblemNotice problem={problem} layout="bar" />}
      {isWaiting && mayDecide && obstacle && <p className={journal.verdict}>{obstacle[language]}</p>}
      {isWaiting && mayDecide ? (
        <div className={styles.buttons}>
          <Button variant="primary" isPending={isBusy} isDisabled={!!obstacle} onPress={on.onApprove}>
            <Check />
            {t("writes.approve")}
          </Button>
          <Button isDisabled={isBusy} onPress={on.onDecline}>
            <X />
            {t("writes.decline")}
          </Button>
        </div>
      ) : (
        <div role="status" className={styles.outcome}>
          <StatusBadge>{t(`writes.status.${status}`)}</StatusBadge>
          {isWaiting && t("inbox.notYours")}
          {decision &&
            t("inbox.decidedBy", { approved: String(decision.approved), by: isolated(displayName(decision.by)) })}
          {decision?.reason && <q dir="auto">{decision.reason}</q>}
          <Verdict write={write} />
        </div>
      )}
    </li>
  );
}
