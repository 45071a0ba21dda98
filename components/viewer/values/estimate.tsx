import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { formatValue } from "@/lib/core/display/value";
import type { Estimate, EstimatedLine } from "@/lib/core/writes/preview/preview";
import styles from "./estimate.module.css";

/** Isolated left to right, so that in Hebrew too a minus comes before its number. */
export function figure(value: number, scale: number, currency = ""): string {
  return `\u2066${`${formatValue({ type: "decimal", scale }, value)} ${currency}`.trim()}\u2069`;
}

function Credit({ estimate: { credit, total, currency } }: { estimate: Estimate }): ReactNode {
  const t = useTranslations("writes.estimate");
  if (!credit) return null;
  const { limit, left, after } = credit;
  const label = after !== undefined ? "creditAfter" : left !== undefined ? "creditLeft" : "creditLimit";
  const value = after ?? left ?? limit;
  const isOver = label === "creditLimit" ? credit.currency === currency && (total ?? 0) > limit : value < 0;
  const amount = figure(value, 2, credit.currency);
  return (
    <span>
      <span className={styles.muted}>{t(label)}</span>{" "}
      {isOver ? <span className={styles.alarm}>{t("overCredit", { amount })}</span> : amount}
    </span>
  );
}

/** What the document would come to, or why that is not known. */
export function EstimateSummary({ estimate }: { estimate: Estimate }): ReactNode {
  const t = useTranslations("writes.estimate");
  const { total, beforeVat, previous, currency, gap } = estimate;
  const amount = total ?? beforeVat;
  return (
    <p className={styles.summary} data-estimate>
      <span>
        {t(total !== undefined ? "total" : beforeVat !== undefined ? "beforeVat" : "none")}{" "}
        {amount !== undefined && <strong>{figure(amount, 2, currency)}</strong>}{" "}
        {total !== undefined && previous !== undefined && previous !== total && (
          <span className={styles.muted}>{t("previous", { amount: figure(previous, 2) })}</span>
        )}
      </span>
      {gap && <span className={styles.alarm}>{t("gap", { gap })}</span>}
      <Credit estimate={estimate} />
      <small className={styles.muted}>{t("lastWord")}</small>
    </p>
  );
}

interface LineFigure {
  name: "price" | "lineTotal" | "stock";
  label: string;
  /** One for each of the estimate's lines. */
  cells: ReactNode[];
}

/** The columns that an estimate adds to the written lines. One that no line has is left out. */
export function useLineFigures(estimate: Estimate | undefined): LineFigure[] {
  const t = useTranslations("writes.estimate");
  const alarm = (text: string): ReactNode => <span className={styles.alarm}>{text}</span>;
  function column(name: LineFigure["name"], cell: (line: EstimatedLine) => ReactNode): LineFigure[] {
    const cells = estimate?.lines.map(cell) ?? [];
    return cells.some(Boolean) ? [{ name, label: t(name), cells }] : [];
  }
  return [
    ...column("price", ({ price, discount }) => {
      if (price === undefined) return estimate?.gap === "price" && alarm(t("noPrice"));
      // A new line's discount is among its written values.
      return discount && !estimate?.subform ? t("discounted", { price: figure(price, 2), discount }) : figure(price, 2);
    }),
    ...column("lineTotal", ({ total }) => total !== undefined && figure(total, 2)),
    ...column("stock", ({ stock, short }) => {
      if (stock === undefined) return null;
      return short ? alarm(t("short", { stock: figure(stock, 0) })) : figure(stock, 0);
    }),
  ];
}
