import { fromDate, toCalendarDate } from "@internationalized/date";
import type { Row } from "@/lib/core/catalog/address";
import type { Language } from "@/lib/core/text/language";
import { localize } from "@/lib/core/text/localize";
import type { Sheet, SheetField } from "@/lib/features/forms/export/workbook";
import type { Messages } from "@/messages";
import { COUNTS, type Usage, type UsageRow } from "./usage-view";

type Column = keyof Messages["usage"]["columns"];
export type UsageSheets = Record<keyof Messages["usage"]["tables"], Sheet>;

const NAME_WIDTH = 36;

function column(name: Column, type: SheetField["type"] = "integer"): SheetField {
  const maxLength = type === "text" ? NAME_WIDTH : undefined;
  return { name, label: localize(`usage.columns.${name}`), type, scale: 1, maxLength };
}

/** The tables of the page, which are also the sheets of its download. */
export function toSheets(usage: Usage, language: Language, displayName: (holder: string) => string): UsageSheets {
  const [holder, week] = [column("holder", "text"), column("week", "date")];
  const figures = COUNTS.flatMap((name) =>
    name === "approved" ? [column(name), column("minutesToApproval", "decimal")] : column(name),
  );
  const toRow = (row: UsageRow): Row => ({ ...row, holder: displayName(row.holder ?? "") }) as Row;
  const sheet = (name: keyof UsageSheets, headings: SheetField[], rows: UsageRow[]): Sheet => ({
    title: localize(`usage.tables.${name}`)[language],
    fields: [...headings, ...figures],
    rows: rows.map(toRow),
    totals: { ...usage.total } as Row,
    totalsLabel: localize("usage.total")[language],
  });
  const failures = usage.failures.map(({ kind, subject, detail, times, people, lastAt }) => ({
    problem: localize(`problems.${kind}.title`)[language],
    subject: subject[language],
    detail:
      (detail ?? (kind === "form_closed" ? localize("problems.form_closed.advice") : undefined))?.[language] ?? null,
    times,
    people,
    lastDay: toCalendarDate(fromDate(new Date(lastAt), usage.timezone)).toString(),
  }));
  return {
    byPerson: sheet("byPerson", [holder], usage.byPerson),
    byWeek: sheet("byWeek", [week], usage.byWeek),
    byPersonAndWeek: sheet("byPersonAndWeek", [week, holder], usage.byPersonAndWeek),
    failures: {
      title: localize("usage.tables.failures")[language],
      fields: [
        ...(["problem", "subject", "detail"] as const).map((name) => column(name, "text")),
        ...[column("times"), column("people"), column("lastDay", "date")],
      ],
      rows: failures,
    },
  };
}
