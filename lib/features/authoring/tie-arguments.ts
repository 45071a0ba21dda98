import { CALENDAR } from "@/lib/features/scenarios/loose-figures";
import type { ChangeValue, StepValue } from "@/lib/features/scenarios/step-values";
import { escapeWords, reference, replaceInWords } from "@/lib/features/scenarios/text-parts";
import { listMentions } from "./mentions";
import type { ResultValue } from "./result-values";
import { findNamedRows, formatPath, type Story } from "./story";
import { tieWords } from "./tie-words";

const DAY_MS = 86_400_000;
const DAY_OR_MONTH = /(?<![\w-])20\d\d-(?:0[1-9]|1[0-2])(?:-[0-3]\d)?(?![\d-])/g;
/** In SQL only a code can be replaced, since a name may hold a quotation mark. */
const QUOTED_CODE = /(?<=')[\w-]{3,}(?=')/g;
/** As in "the last 30 days", which may begin on the first of a month by chance. */
const USUAL_SPANS = [0, 7, 14, 30, 60, 90, 180, 365];

/** A day as it stands to `today`: the first or the last of a year or a month, or so many days away. */
function formatRelativeDay(day: string, today: string, isMonth: boolean): string {
  const [date, now] = [new Date(day), new Date(today)];
  const days = Math.round((date.getTime() - now.getTime()) / DAY_MS);
  const next = new Date(date.getTime() + DAY_MS);
  const first = [date, next].find((one) => one.getUTCDate() === 1);
  if (!first || (!isMonth && USUAL_SPANS.includes(Math.abs(days)))) return days ? `today | add_days: ${days}` : "today";
  const years = first.getUTCFullYear() - now.getUTCFullYear();
  const months = years * 12 + first.getUTCMonth() - now.getUTCMonth();
  const isYear = first.getUTCMonth() === 0 && Math.abs(months) > 1;
  const start = isYear ? `today | year_start: ${years}` : `today | month_start: ${months}`;
  return first === date ? start : `${start} | add_days: -1`;
}

function tieDays(template: string, story: Story, today: string): string {
  // "In March" is not "last month" on another day.
  if (CALENDAR.test(story.questions.at(-1) ?? "")) return template;
  return replaceInWords(template, DAY_OR_MONTH, (found) => {
    if (Number.isNaN(Date.parse(found))) return found;
    const day = formatRelativeDay(found, today, found.length === 7);
    const cut = (length: number): string => (length === 10 ? day : `${day} | slice: 0, ${length}`);
    for (const length of [10, 7, 4].filter((one) => one <= found.length))
      story.days.unshift({ path: cut(length), value: found.slice(0, length), field: "today", row: cut(length) });
    return reference(cut(found.length));
  });
}

/** Gives the way to turn each of a call's arguments into a template, with references for what earlier steps gave. */
export function createArgumentTier(story: Story, cast: ResultValue[], today: string): ChangeValue {
  const namedRows = findNamedRows(story);
  const results = story.results.flat();

  function findSource(value: StepValue, field: string, isKey: boolean): string | undefined {
    const equal = (values: ResultValue[]): ResultValue[] => values.filter((one) => String(one.value) === String(value));
    const [named] = equal(story.named);
    if (named) return named.path;
    const asked = listMentions(story.questions.join("\n"), [{ path: "", value: String(value), field, row: "" }]);
    if (asked.some(({ candidates, isDistinct }) => candidates.length > 0 && (isDistinct || !isKey))) return undefined;
    // A status or a quantity that a row also has is still the agent's own choice.
    const isCode = typeof value === "string" && /\d/.test(value) && value.length >= 3 && value.search(DAY_OR_MONTH) < 0;
    const isFit = (one: ResultValue): boolean => isCode || (isKey && one.field === field);
    const rank = ({ row, item, field: own }: ResultValue): number =>
      (story.used.some((used) => used.row === row) || namedRows.has(row) ? 0 : 1 + (item?.index ?? 0)) +
      (own === field ? 0 : 0.5);
    const [read] = equal(results)
      .filter(isFit)
      .sort((a, b) => rank(a) - rank(b));
    if (!read) return equal(cast).find(isFit)?.path;
    story.used.unshift(read);
    return formatPath(read, namedRows);
  }

  return (value, kind, field) => {
    const template = typeof value === "string" ? escapeWords(value) : value;
    if (kind === "name") return template;
    const source = kind === "sql" ? undefined : findSource(value, field, kind === "key");
    if (source) return reference(source).code;
    if (typeof template === "number" || kind === "key") return template;
    const dated = tieDays(template, story, today);
    if (kind === "sql") {
      return replaceInWords(dated, QUOTED_CODE, (code) => {
        const path = findSource(code, "", false);
        return path ? reference(path) : code;
      });
    }
    // A name, or the text of a remark or a mail.
    return / /.test(template) ? tieWords(dated, story) : dated;
  };
}
