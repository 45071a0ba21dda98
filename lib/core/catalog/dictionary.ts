import type { Localized } from "@/lib/core/text/language";
import anyFormLabels from "./dictionary/any-form-labels.json" with { type: "json" };
import forms from "./dictionary/forms.json" with { type: "json" };
import nameLabels from "./dictionary/name-labels.json" with { type: "json" };
import titles from "./dictionary/titles.json" with { type: "json" };
import usualLabels from "./dictionary/usual-labels.json" with { type: "json" };

/** Hebrew, then English. */
type Pair = readonly string[];

interface Entry {
  title: Pair;
  one?: Pair;
  many?: Pair;
  name?: string;
  columns?: string;
  /** The columns that have their usual meaning here. Elsewhere they may not: on a stock form CUSTNAME is a status. */
  usual?: string;
  own?: Record<string, Pair | undefined>;
}

const FORMS = new Map<string, Entry>(Object.entries(forms));
const TITLES = new Map<string, Pair>(Object.entries(titles));
const ANY_FORM_LABELS = new Map<string, Pair>(Object.entries(anyFormLabels));
const USUAL_LABELS = new Map<string, Pair>(Object.entries(usualLabels));

function listLabels({ usual, own = {} }: Pick<Entry, "usual" | "own">): Map<string, Pair | undefined> {
  const shared = (usual?.split(" ") ?? []).map((column) => [column, USUAL_LABELS.get(column)] as const);
  return new Map([...shared, ...Object.entries(own)]);
}

const FORM_LABELS = new Map([...FORMS].map(([form, entry]) => [form, listLabels(entry)]));
const NAME_LABELS = listLabels(nameLabels);

function localize([he = "", en = ""]: Pair): Localized {
  return { he, en };
}

/** The title of a top-level form, or of a subform by its bare name, such as ORDERITEMS. */
export function formTitle(name: string): Localized | undefined {
  const title = FORMS.get(name)?.title ?? TITLES.get(name);
  return title && localize(title);
}

export function columnLabel(form: string, column: string): Localized | undefined {
  const label = FORM_LABELS.get(form)?.get(column) ?? ANY_FORM_LABELS.get(column);
  return label && localize(label);
}

/** What a column of this name nearly always is. It is good enough to show, and no ground for a check. */
export function labelByName(column: string): Localized | undefined {
  const label = NAME_LABELS.get(column);
  return label && localize(label);
}

/** Whether it is one of the forms of everyday work, of which more is known than a title. */
export function isCoreForm(name: string): boolean {
  return FORMS.has(name);
}

export const TITLED_FORMS: readonly string[] = [...FORMS.keys(), ...TITLES.keys()];

/** The columns that are wanted first. A tenant may lack some of them. */
export function defaultColumns(form: string): string[] | undefined {
  return FORMS.get(form)?.columns?.split(" ");
}

export function rowNoun(form: string): { one: Localized; many: Localized } | undefined {
  const { one, many } = FORMS.get(form) ?? {};
  return one && many && { one: localize(one), many: localize(many) };
}

/** The column that names a row to a person, such as CUSTDES. */
export function nameColumn(form: string): string | undefined {
  return FORMS.get(form)?.name;
}
