import type { ReactNode } from "react";
import { useLocale } from "use-intl";
import page from "@/components/ui/page.module.css";
import table from "@/components/viewer/chart/result-table.module.css";
import type { Row } from "@/lib/core/catalog/address";
import { formatValue } from "@/lib/core/display/value";
import type { Sheet, SheetField } from "@/lib/features/forms/export/workbook";
import styles from "./usage.module.css";

const isNumeric = ({ type }: SheetField): true | undefined => type === "integer" || type === "decimal" || undefined;

function Cells({ fields, row }: { fields: SheetField[]; row: Row }): ReactNode {
  return fields.map((field) => (
    <td key={field.name} data-field={field.name} data-numeric={isNumeric(field)}>
      <bdi className={field.type === "text" ? styles.text : undefined}>
        {formatValue(field.type === "integer" ? { type: "decimal", scale: 0 } : field, row[field.name])}
      </bdi>
    </td>
  ));
}

export function SheetTable({ sheet, empty }: { sheet: Sheet; empty?: string }): ReactNode {
  const language = useLocale();
  const { title, fields, rows, totals, totalsLabel } = sheet;
  return (
    <section className={page.section}>
      <h2>{title}</h2>
      {rows.length === 0 ? (
        <p className={page.muted}>{empty}</p>
      ) : (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        <div className={table.table} tabIndex={0}>
          <table aria-label={title}>
            <thead>
              <tr>
                {fields.map((field) => (
                  <th key={field.name} scope="col" data-numeric={isNumeric(field)}>
                    {field.label[language]}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {[...rows.entries()].map(([index, row]) => (
                <tr key={index}>
                  <Cells fields={fields} row={row} />
                </tr>
              ))}
            </tbody>
            {totals && (
              <tfoot>
                <tr>
                  <Cells fields={fields} row={{ [fields[0]?.name ?? ""]: totalsLabel ?? null, ...totals }} />
                </tr>
              </tfoot>
            )}
          </table>
        </div>
      )}
    </section>
  );
}
