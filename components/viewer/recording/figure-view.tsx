import { TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { useLocale, useTranslations } from "use-intl";
import { Notice } from "@/components/ui/notice";
import { EnglishText } from "@/components/ui/problem-text";
import toolbar from "@/components/viewer/grid/toolbar.module.css";
import { placeId } from "@/lib/core/catalog/address";
import { formatValue } from "@/lib/core/display/value";
import type { CallFigure, FigureColumn } from "@/lib/features/replay/figure";
import { listFormNames, type Recording } from "@/lib/features/replay/recording";
import { formOn } from "@/lib/features/replay/sheets";
import styles from "./figure-view.module.css";
import replay from "./replay.module.css";

/** A count or a total, as the agent got it. */
export function FigureView({ recording, figure }: { recording: Recording; figure: CallFigure }): ReactNode {
  const t = useTranslations("replay.figure");
  const language = useLocale();
  const { place, columns, rows, exact, rowsRead, warnings, englishWarnings } = figure;
  const title = formOn(recording, listFormNames(place)).title[language];
  const getLabel = ({ fn, field }: FigureColumn): string =>
    fn ? t("measure", { fn, label: field.label[language] }) : field.label[language];
  const barred = columns.find(({ fn }) => fn)?.field.name ?? "";
  const largest = Math.max(0, ...rows.map((row) => Number(row[barred]) || 0));
  const isGrouped = columns.some(({ fn }) => !fn);
  return (
    <>
      <div className={toolbar.toolbar} data-top>
        <h2 className={replay.title}>{title}</h2>
        <span className={styles.exact} data-exact={exact}>
          {t(exact ? "exact" : "partial")}
        </span>
        {rowsRead !== undefined && <span className={toolbar.position}>{t("rowsRead", { count: rowsRead })}</span>}
      </div>
      {warnings.length + englishWarnings.length > 0 && (
        <Notice icon={TriangleAlert} tone="warning" layout="bar" title={t("notes")}>
          {warnings.map((warning) => warning[language]).join(" ")}{" "}
          {englishWarnings.length > 0 && <EnglishText>{englishWarnings.join(" ")}</EnglishText>}
        </Notice>
      )}
      <section className={styles.figure} data-place={placeId(place)} aria-label={title}>
        {rows.length === 0 && <p>{t("none")}</p>}
        {isGrouped ? (
          <table>
            <thead>
              <tr>
                {columns.map((column) => (
                  <th key={column.field.name} scope="col" data-numeric={!!column.fn || undefined}>
                    {getLabel(column)}
                  </th>
                ))}
                <td />
              </tr>
            </thead>
            <tbody>
              {[...rows.entries()].map(([index, row]) => (
                <tr key={index}>
                  {columns.map(({ field, fn }) => (
                    <td key={field.name} data-field={field.name} data-numeric={!!fn || undefined}>
                      <bdi>{formatValue(field, row[field.name])}</bdi>
                    </td>
                  ))}
                  <td className={styles.bar}>
                    {Number(row[barred]) > 0 && (
                      <span style={{ inlineSize: `${(100 * Number(row[barred])) / largest}%` }} />
                    )}
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        ) : (
          <dl>
            {columns.map((column) => (
              <div key={column.field.name}>
                <dt>{getLabel(column)}</dt>
                <dd data-field={column.field.name}>
                  <bdi>{formatValue(column.field, rows[0]?.[column.field.name]) || "–"}</bdi>
                </dd>
              </div>
            ))}
          </dl>
        )}
      </section>
    </>
  );
}
