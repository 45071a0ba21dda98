import type { Catalog } from "@/lib/core/catalog/catalog";
import { type QueryByExample, readExample } from "@/lib/core/entry/query-by-example";
import { aggregate } from "@/lib/core/records/aggregate";
import type { QueryContext } from "@/lib/core/records/query-context";
import type { Group } from "@/lib/core/records/tally";
import { CURRENCY_FIELD, FIGURES, type HomeFigure, MONTHS, monthStart, type TypedDay } from "./figures";

const MOST_BARS = 6;
const DAY_MS = 86_400_000;

export interface Bar {
  /** A month as 2026-03, or a name. */
  label: string;
  amount: number;
  example: QueryByExample;
}

export interface FigureReading {
  example: QueryByExample;
  count: number;
  /** False when not every row was read, so that the true figures may differ. */
  exact: boolean;
  /** The most used currency first. A chart has `bars`, and any other figure one `amount`. */
  currencies: { code: string; amount?: number; bars?: Bar[] }[];
}

function typingIn({ monthFirst }: Catalog): TypedDay {
  return (day) => day.replace(/(\d+)-(\d+)-(\d+)/, monthFirst ? "$2/$3/$1" : "$3/$2/$1");
}

/** Those whose form and fields this tenant has. */
export function listFigures(catalog: Catalog, today: string): HomeFigure[] {
  return FIGURES.filter(({ form, example, amount, bars }) => {
    if (!catalog.names.includes(form)) return false;
    const { fields } = catalog.form(form);
    const needed = [...(amount ? [amount, CURRENCY_FIELD] : []), ...Object.values(bars ?? {})];
    const hasAll = needed.every((name) => fields.some((field) => field.name === name));
    return hasAll && readExample(fields, example(today, typingIn(catalog))).faults.length === 0;
  });
}

const sumCounts = (groups: Group[]): number => groups.reduce((sum, { values }) => sum + Number(values.count), 0);

function buildBars(
  { bars, amount }: HomeFigure,
  groups: Group[],
  example: QueryByExample,
  today: string,
  typedDay: TypedDay,
): Bar[] | undefined {
  if (!bars) return undefined;
  const total = (some: Group[]): number => some.reduce((sum, { values }) => sum + Number(values[`sum_${amount}`]), 0);
  if ("month" in bars) {
    return Array.from({ length: MONTHS }, (_, index) => {
      const first = monthStart(today, index + 1 - MONTHS);
      const last = new Date(Date.parse(monthStart(first, 1)) - DAY_MS).toISOString().slice(0, 10);
      const label = first.slice(0, 7);
      const inMonth = groups.filter(({ key }) => key[bars.month] === label);
      const range = `${typedDay(first)}..${typedDay(last)}`;
      return { label, amount: total(inMonth), example: { ...example, [bars.month]: range } };
    });
  }
  return groups
    .map((group) => ({
      label: String(group.values[`max_${bars.name}`] ?? group.key[bars.code] ?? ""),
      amount: total([group]),
      example: { ...example, [bars.code]: `=${group.key[bars.code] ?? ""}` },
    }))
    .sort((a, b) => b.amount - a.amount)
    .slice(0, MOST_BARS);
}

export async function readFigure(
  queryContext: QueryContext,
  figure: HomeFigure,
  today: string,
): Promise<FigureReading> {
  const { form, amount, bars } = figure;
  const typedDay = typingIn(queryContext.catalog);
  const example = figure.example(today, typedDay);
  const byBar = bars && ("month" in bars ? { field: bars.month, period: "month" as const } : { field: bars.code });
  const { groups, exact } = await aggregate(queryContext, {
    parents: [],
    form,
    where: readExample(queryContext.catalog.form(form).fields, example).where,
    group_by: [...(amount ? [{ field: CURRENCY_FIELD }] : []), ...(byBar ? [byBar] : [])],
    measures: [
      { fn: "count" },
      ...(amount ? [{ fn: "sum" as const, field: amount }] : []),
      ...(bars && "name" in bars ? [{ fn: "max" as const, field: bars.name }] : []),
    ],
  });
  const getCurrency = ({ key }: Group): string => String(key[CURRENCY_FIELD] ?? "");
  const currencies = [...new Set(amount ? groups.map(getCurrency) : [])]
    .map((code) => ({ code, own: groups.filter((group) => getCurrency(group) === code) }))
    .sort((a, b) => sumCounts(b.own) - sumCounts(a.own))
    .map(({ code, own }) =>
      bars
        ? { code, bars: buildBars(figure, own, { ...example, [CURRENCY_FIELD]: `=${code}` }, today, typedDay) }
        : { code, amount: Number(own[0]?.values[`sum_${amount}`]) },
    );
  return { example, count: sumCounts(groups), exact, currencies };
}
