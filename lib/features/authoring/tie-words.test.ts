import { expect, test } from "vitest";
import { listLooseFigures, replaceFigure } from "@/lib/features/scenarios/loose-figures";
import { render } from "@/lib/features/scenarios/template";
import { escapeWords, reference } from "@/lib/features/scenarios/text-parts";
import { addResult, createStory } from "./story";
import { tieQuestion, tieWords } from "./tie-words";

const GALIL = { CUSTNAME: "10023", CUSTDES: 'כלי הגליל בע"מ', total: 1_234_567.8, overdue: 50_100, days: 45 };
const NEGEV = { CUSTNAME: "10031", CUSTDES: "Negev {{ Tools }} Ltd", total: 8100, overdue: 8100, days: 12 };
const SHARON = { CUSTNAME: "10040", CUSTDES: "Sharon Build", total: 777.25, overdue: 0, days: 0 };
const BEFORE = { rows: [GALIL, NEGEV, SHARON], due: "2026-03-05T00:00:00+02:00", balance: -4321 };
const AFTER = { rows: [{ ...SHARON, total: 2_600_000.4, overdue: 9 }, GALIL], due: "2026-07-01", balance: -12 };

/** What words that were said of one result say of another, and their figures that are left to settle. */
function retell(words: string, question = "") {
  const story = createStory();
  tieQuestion(escapeWords(question), story, []);
  addResult(story, "result", BEFORE);
  const template = tieWords(escapeWords(words), story);
  const said = render(template, { result: AFTER }, "en", "text").replace(/\p{Cf}/gu, "");
  return [said.trim(), ...listLooseFigures({ reply: { he: template, en: template } })];
}

test.each([
  ["1,234,567.80", "2,600,000.40"],
  ["₪1,234,568.", "₪2,600,000."],
  ["כ-1.2 מיליון", "כ-2.6 מיליון"],
  ["a credit of 4321", "a credit of 12"],
  ["לכלי הגליל יש 45 ימי פיגור", "לSharon Build יש 0 ימי פיגור"],
  ["כלי הגליל בע״מ (10023)", "Sharon Build (10040)"],
  ["by 05/03/2026, 5.3.26 or March 5, 2026", "by 1 July 2026, 1 July 2026 or 1 July 2026"],
  ["עד 5 במרץ 2026", "עד 1 July 2026"],
  ["3 customers", "2 customers"],
])("%s follows the result", (words, later) => {
  expect(retell(words)).toEqual([later]);
});

test.each([
  ["a figure that the model worked out", "Together 1,243,445.05", "1,243,445.05"],
  ["a small number that some row happens to hold", "Call them within 45 minutes", "45"],
  ["a row that the model picked out of its turn", "Look at 777.25", "777.25"],
  ["a month", "Sales fell in April", "April"],
])("%s is left for the author", (_, words, figure) => {
  expect(retell(words)).toEqual([words, figure]);
});

test("a table has a line for each of the day's rows, and a column tells two equal figures apart", () => {
  const lines = BEFORE.rows.map(
    ({ CUSTDES, total, overdue }, at) =>
      `| ${at + 1} | ${CUSTDES} | ${Math.round(total).toLocaleString("en")} | ${overdue} |`,
  );
  expect(retell(`| # | Name | Debt | Overdue |\n${lines.join("\n")}\n\nShall I go on?`)).toEqual([
    '| # | Name | Debt | Overdue |\n| 1 | Sharon Build | 2,600,000 | 9 |\n| 2 | כלי הגליל בע"מ | 1,234,568 | 50,100 |\n\nShall I go on?',
  ]);
});

test("an item about a row that the day lacks is left out", () => {
  const words = "- First 10023\n- Then comes 10031\n- And last 10040";
  expect(retell(words)).toEqual(["- First 10040\n- Then comes 10023"]);
});

test("a row that the question names is found by its name, and its absence stops the scenario", () => {
  expect(retell("Sharon Build owes 777.25", "What does Sharon Build owe?")).toEqual(["Sharon Build owes 2,600,000.40"]);
  expect(() => retell("They are 12 days late", "And Negev {{ Tools }}?")).toThrow("no such row");
});

test("the author ties a figure wherever it stands whole, or keeps it", () => {
  const text = "1. Only 1 of 11, SO1 and {{ a.rows[1].b }}";
  const step = { reply: { he: text, en: text } };
  expect(listLooseFigures({ ...step, fixed: ["11"] })).toEqual(["1", "SO1"]);
  expect(replaceFigure(step, "1", reference("a.count")).reply.he).toBe(
    "1. Only {{ a.count }} of 11, SO1 and {{ a.rows[1].b }}",
  );
  const call = { call: "get_record", with: { form: "F1", key: { KLINE: 2 }, limit: 5 } };
  expect(listLooseFigures(call)).toEqual(["2"]);
  expect(replaceFigure(call, "2", reference("a.line")).with).toEqual({ ...call.with, key: { KLINE: "{{ a.line }}" } });
});
