import type { ReactNode } from "react";
import { useFormatter, useLocale, useTranslations } from "use-intl";
import { Moment } from "@/components/ui/moment";
import { ProblemNotice } from "@/components/ui/problem-notice";
import { StatusBadge } from "@/components/ui/status-badge";
import type { GroupStatus } from "@/lib/core/copy/status";
import styles from "./copy.module.css";

export function Megabytes({ bytes }: { bytes: number }): ReactNode {
  const t = useTranslations("copy");
  return t("megabytes", { count: bytes === 0 ? 0 : Math.max(bytes / 2 ** 20, 0.1) });
}

export function GroupCard({ group }: { group: GroupStatus }): ReactNode {
  const t = useTranslations("copy");
  const format = useFormatter();
  const language = useLocale();
  const { title, holdings, rowsRead, asOf, readWholeAt, calls, hasSince, lines, problem } = group;
  return (
    <li className={styles.group}>
      <header>
        <h2>{title[language]}</h2>
        <StatusBadge tone={asOf ? "success" : "warning"}>
          {rowsRead === undefined ? t(asOf ? "ready" : "waiting") : t("filling", { rows: rowsRead })}
        </StatusBadge>
        {asOf && <span>{t.rich("asOf", { moment: () => <Moment at={asOf} dated /> })}</span>}
      </header>
      {problem && <ProblemNotice problem={problem} layout="bar" />}
      {holdings.length > 0 && (
        <table>
          <thead>
            <tr>
              <th>{t("form")}</th>
              <th>{t("rows")}</th>
              <th>{t("onDisk")}</th>
            </tr>
          </thead>
          <tbody>
            {holdings.map((holding) => (
              <tr key={holding.name}>
                <td>{holding.title[language]}</td>
                <td>{format.number(holding.rows)}</td>
                <td>
                  <Megabytes bytes={holding.bytes} />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {hasSince !== undefined && (
        <p>
          {readWholeAt && <>{t.rich("wholeAt", { calls, moment: () => <Moment at={readWholeAt} dated /> })}. </>}
          {t(hasSince ? "bySince" : "byRereading")} {lines && t(lines)}
        </p>
      )}
    </li>
  );
}
