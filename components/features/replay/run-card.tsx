import type { ReactNode } from "react";
import { useLocale, useTranslations } from "use-intl";
import { Moment } from "@/components/ui/moment";
import { useDisplayName } from "@/components/ui/use-display-name";
import heading from "@/components/viewer/panel/run-heading.module.css";
import { textIn } from "@/lib/core/activity/conversation";
import { isImported, type ListedRun } from "@/lib/features/replay/listing";
import { RunActions } from "./run-actions";
import styles from "./runs.module.css";
import { SourceBadge } from "./source-badge";

function Tally({ tally, forms, run: { tokens } }: ListedRun): ReactNode {
  const t = useTranslations("replay.tally");
  const language = useLocale();
  const said = (...names: (keyof typeof tally)[]): string =>
    names.flatMap((name) => (tally[name] > 0 ? t(name, { count: tally[name] }) : [])).join(" · ");
  const used = tokens && t("tokens", { count: tokens.count, exact: String(tokens.exact) });
  const parts = [
    { name: "read", mark: "read", text: said("rows", "figures") },
    { name: "changed", mark: tally.saved > 0 ? "written" : "pending", text: said("saved", "pending") },
    { name: "stopped", mark: "refused", text: said("refused", "failed") },
    {
      name: "cost",
      mark: undefined,
      text: [said("calls", "erpCalls", "transactions"), used].filter(Boolean).join(" · "),
    },
  ] as const;
  return (
    <>
      <dl className={styles.tally}>
        {parts.map(({ name, mark, text }) => (
          <div key={name} data-tally={name} data-mark={text ? mark : undefined}>
            <dt>{t(name)}</dt>
            <dd data-none={!text || undefined}>{text || t("nothing")}</dd>
          </div>
        ))}
      </dl>
      {forms.length > 0 && (
        <p className={styles.facts}>{t("forms", { forms: forms.map((title) => title[language]).join(", ") })}</p>
      )}
    </>
  );
}

export function RunCard({ listed }: { listed: ListedRun }): ReactNode {
  const displayName = useDisplayName();
  const t = useTranslations();
  const language = useLocale();
  const { id, run, source, client, opening } = listed;
  return (
    <li className={styles.card} data-run={id}>
      <header>
        <h3>
          <bdi>{textIn(run.title ?? opening ?? t("replay.replay"), language)}</bdi>
        </h3>
        <p className={styles.facts}>
          <span className={heading.kind}>{t(`conversation.kind.${run.kind}`)}</span>
          {isImported(id) ? (
            <>
              <SourceBadge source={source} />
              <bdi>{displayName(textIn(source.company, language))}</bdi>
            </>
          ) : (
            <span>{t("panel.run", { run: id })}</span>
          )}
          {run.kind === "outside" && <bdi>{client}</bdi>}
          <Moment at={run.startedAt} dated />
        </p>
      </header>
      <RunActions id={id} title={textIn((run.kind === "model" ? opening : (run.title ?? opening)) ?? "", language)} />
      <Tally {...listed} />
    </li>
  );
}
