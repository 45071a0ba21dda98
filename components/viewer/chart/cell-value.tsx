import type { ReactNode } from "react";
import { useFormatter, useTranslations } from "use-intl";
import type { Cell, ResultColumn } from "@/lib/core/analysis/result";
import { getDirection } from "@/lib/core/display/value";
import { isNumeric } from "./series";

const SYMBOLS: Record<string, string> = { ILS: "₪", NIS: "₪", USD: "$", EUR: "€", GBP: "£" };
const CENTS = new Intl.NumberFormat("en", { minimumFractionDigits: 2, maximumFractionDigits: 2 });
const WHOLE = new Intl.NumberFormat("en", { maximumFractionDigits: 0 });
const PLAIN = new Intl.NumberFormat("en", { maximumFractionDigits: 6 });
/** A chart leaves out the fraction of a number this large. It never shortens the whole part. */
const ROUNDED_FROM = 100;

export function getCurrencySign(code: string): string {
  return SYMBOLS[code] ?? code;
}

type FormatCell = (column: Pick<ResultColumn, "type">, cell: Cell | undefined, isRounded?: boolean) => string;

/** A month is written in words, so that nobody need know whether it comes before the day. */
export function useFormatCell(): FormatCell {
  const t = useTranslations("reports");
  const format = useFormatter();
  return ({ type }, cell, isRounded) => {
    if (cell === null || cell === undefined || cell === "") return "–";
    if (typeof cell === "boolean") return t(cell ? "yes" : "no");
    if (typeof cell === "number" && type !== "text") {
      const numbers =
        isRounded && (cell === 0 || Math.abs(cell) >= ROUNDED_FROM) ? WHOLE : type === "money" ? CENTS : PLAIN;
      return numbers.format(cell) + (type === "percent" ? "%" : "");
    }
    if ((type !== "date" && type !== "month") || Number.isNaN(Date.parse(`${cell}`))) return String(cell);
    const parts = type === "date" ? ({ day: "numeric", month: "short" } as const) : ({ month: "long" } as const);
    return format.dateTime(new Date(cell), { ...parts, year: "numeric", timeZone: "UTC" });
  };
}

interface Props {
  column: ResultColumn;
  cell: Cell | undefined;
  isRounded?: boolean;
  /** Written beside an amount of money. */
  currency?: string;
  className?: string;
}

/** `data-field` is how a film finds what to mask. */
export function CellValue({ column, cell, isRounded, currency, className }: Props): ReactNode {
  const text = useFormatCell()(column, cell, isRounded);
  const sign = currency && column.type === "money" && cell !== null && `${getCurrencySign(currency)}\u200e `;
  return (
    <bdi className={className} data-field={column.name} dir={isNumeric(column) ? "ltr" : getDirection(text)}>
      {sign && <small>{sign}</small>}
      {text}
    </bdi>
  );
}
