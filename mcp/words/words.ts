import type { _Translator as Translator } from "use-intl/core";
import type { FormPath, Key, Row } from "@/lib/core/catalog/address";
import type { Catalog } from "@/lib/core/catalog/catalog";
import { nameColumn, rowNoun } from "@/lib/core/catalog/dictionary";
import { readFlag } from "@/lib/core/catalog/flag";
import type { Form } from "@/lib/core/catalog/form";
import { formAt } from "@/lib/core/catalog/locate";
import { formatValue } from "@/lib/core/display/value";
import type { FailureKind } from "@/lib/core/errors/failure";
import type { Condition, Selection } from "@/lib/core/records/query";
import type { Language } from "@/lib/core/text/language";
import { getTranslator } from "@/lib/core/text/localize";
import type { Messages } from "@/messages";

export type Phase = "running" | "done" | "failed";

/** The parts from which a tool says what a call did, in one language. They work for wrong names too. */
export interface SummaryFormatter {
  t: Translator<Messages, "calls">;
  language: Language;
  phase: Phase;
  quote(text: string | number | null): string;
  list(items: string[]): string;
  title(formPath: FormPath): string;
  label(formPath: FormPath, field: string): string;
  /** "order SO26000042 (Galil Tools)" */
  row(formPath: FormPath, key: Key, values?: Row): string;
  /** "12 open orders of Galil Tools". The rows, where known, lend their name to a code in the conditions. */
  rows(selection: Selection, count?: number, found?: readonly Row[]): string;
  turnedAway(tool: string, kind: FailureKind): string;
}

const MAX_QUOTE = 60;
const MAX_LISTED = 3;
// Priority gives a day as its midnight, and is sent one as its noon in UTC.
const DAY = /^\d{4}-\d\d-\d\d(T00:00:00.*|T12:00:00Z)?$/;
const DAY_OPS: Partial<Record<Condition["op"], string>> = { gt: "after", ge: "since", lt: "before", le: "until" };
const CLOSED_FLAG = /^(BOOL)?CLOSED(BOOL)?$/;
const PARTY_CODE = /^(CUSTNAME|SUPNAME)$/;

/** Isolated, so that a code or a Hebrew name cannot reorder the sentence around it. */
export function quoteValue(value: string | number | null, monthFirst?: boolean): string {
  const text = String(value ?? "")
    .replace(/\p{Cf}/gu, "")
    .replace(DAY, (day) => formatValue({ type: "date", monthFirst }, day));
  return `\u2068${text.length > MAX_QUOTE ? `${text.slice(0, MAX_QUOTE)}…` : text}\u2069`;
}

function meansOpen({ field, op, value }: Condition): boolean {
  const flag = readFlag(String(value || "N"));
  return (
    CLOSED_FLAG.test(field) && (op === "is_empty" || (op === "ne" && flag === "Y") || (op === "eq" && flag === "N"))
  );
}

export function createSummaryFormatter(
  language: Language,
  phase: Phase,
  catalog: Catalog | undefined,
): SummaryFormatter {
  const t = getTranslator(language, "calls");
  const quote = (value: string | number | null): string => quoteValue(value, catalog?.monthFirst);
  const list = (items: string[]): string =>
    items.slice(0, MAX_LISTED).join(", ") +
    (items.length > MAX_LISTED ? t("andMore", { count: items.length - MAX_LISTED }) : "");

  function findForm(formPath: Parameters<typeof formAt>[1]): Form | undefined {
    try {
      return catalog && formAt(catalog, formPath);
    } catch {
      return undefined;
    }
  }

  const title = (formPath: FormPath): string => findForm(formPath)?.title[language] ?? quote(formPath.form);

  function label(formPath: FormPath, field: string): string {
    const [name = field, subform] = field.split(".").reverse();
    const form = findForm(subform ? { parents: [...formPath.parents, formPath], form: subform } : formPath);
    return form?.fields.find((candidate) => candidate.name === name)?.label[language] ?? quote(field);
  }

  function within({ parents }: FormPath, what: string): string {
    const parent = parents.at(-1);
    return parent
      ? t("within", { what, parent: row({ parents: parents.slice(0, -1), form: parent.form }, parent.key) })
      : what;
  }

  function row(formPath: FormPath, key: Key, values?: Row): string {
    const form = findForm(formPath)?.name ?? "";
    // The one-letter parts of a document's key, such as its type, mean nothing to a person.
    const parts = Object.values(key).filter(
      (part, _, all) => all.length === 1 || String(part).length > 1 || typeof part === "number",
    );
    const name = values?.[nameColumn(form) ?? ""];
    const noun = rowNoun(form)?.one[language] ?? title(formPath);
    return within(
      formPath,
      [noun, parts.length > 0 && quote(parts.join(" / ")), name && `(${quote(name)})`].filter(Boolean).join(" "),
    );
  }

  function condition(formPath: FormPath, { field, op, value = "", values = [] }: Condition): string {
    return t("condition", {
      op: (DAY.test(String(value)) && DAY_OPS[op]) || op,
      label: label(formPath, field),
      value: op === "in" ? list(values.map(quote)) : quote(value),
    });
  }

  function rows(selection: Selection, count?: number, found: readonly Row[] = []): string {
    const { where = [], any_of = [] } = selection;
    const form = findForm(selection);
    const noun = rowNoun(form?.name ?? "");
    const nameField = nameColumn(form?.name ?? "") ?? "";
    const names = new Set(found.map((one) => one[nameField]));
    const [name] = names.size === 1 && nameField === "CDES" ? names : [];
    const party = name && where.find(({ field, op }) => (op === "eq" && PARTY_CODE.test(field)) || field === nameField);
    const open = noun && count !== 1 && where.find(meansOpen);

    const many = noun?.many[language] ?? t("rowsOf", { title: title(selection) });
    const plural = open ? t("open", { many, gender: /^\S+ות(\s|$)/.test(many) ? "feminine" : "masculine" }) : many;
    const one = noun?.one[language] ?? t("rowOf", { title: title(selection) });
    const counted = count === undefined ? plural : t("counted", { count, one, many: plural });
    const what = within(selection, party ? t("of", { what: counted, name: quote(name) }) : counted);
    const all = where.filter((other) => other !== party && other !== open).map((other) => condition(selection, other));
    if (any_of.length > 0)
      all.push(
        any_of
          .slice(0, MAX_LISTED)
          .map((other) => condition(selection, other))
          .join(t("or")) + (any_of.length > MAX_LISTED ? "…" : ""),
      );
    return all.length > 0 ? t("where", { what, conditions: list(all) }) : what;
  }

  const turnedAway = (tool: string, kind: FailureKind): string =>
    t("turnedAway", { name: tool, tool: quote(tool), kind });
  return { t, language, phase, quote, list, title, label, row, rows, turnedAway };
}
