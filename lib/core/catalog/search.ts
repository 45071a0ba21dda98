import { fold } from "@/lib/core/text/fold";
import type { Named } from "@/lib/core/text/near-names";
import { sameWords, wordSearch } from "@/lib/core/text/word-search";
import { getTitle } from "./catalog";
import { columnLabel, formTitle, rowNoun } from "./dictionary";
import type { Label } from "./form";
import { resolveLabel } from "./labels";
import type { Schema } from "./schema";

export interface FoundForm {
  form: string;
  title: Label;
}

/** Best first. An empty query finds every form. */
export type FormSearch = (query: string) => FoundForm[];

// A form that people use every day comes before an obscure one with a similar title.
const EVERYDAY_BOOST = 2;

function inOrder<T>(items: readonly T[], hits: { index: number }[]): T[] {
  return hits.flatMap(({ index }) => items[index] ?? []);
}

/** Each distinct label of a field or a subform, with the forms that have it. */
function labelOwners(schema: Schema, forms: readonly FoundForm[]): Map<string, FoundForm[]> {
  const owners = new Map<string, FoundForm[]>();
  for (const found of forms) {
    const type = schema.type(schema.sets.get(found.form) ?? "");
    const labels = [
      ...(type?.columns ?? []).map(({ name, label }) => resolveLabel("", label, columnLabel(found.form, name))),
      ...(type?.links ?? []).map(({ type, label }) => resolveLabel("", label, formTitle(type))),
    ];
    for (const text of new Set(labels.flatMap(({ he, en }) => [he, en]))) {
      const known = owners.get(text);
      if (known) known.push(found);
      else owners.set(text, [found]);
    }
  }
  return owners;
}

export function createFormSearch(schema: Schema): FormSearch {
  const forms = [...schema.sets.keys()].map((form) => ({ form, title: getTitle(schema, form) }));
  const weights = forms.map(({ form }) => (formTitle(form) ? EVERYDAY_BOOST : 1));
  const byTitle = wordSearch(
    forms.map(({ form, title }) => [...new Set([form, title.he, title.en, rowNoun(form)?.many.en])].join(" ")),
  );
  const owners = labelOwners(schema, forms);
  const ownerLists = [...owners.values()];
  const byLabel = wordSearch([...owners.keys()]);

  function titled(query: string, match: "AND" | "OR"): FoundForm[] {
    const hits = byTitle(query, match).map(({ index, score }) => ({ index, score: score * (weights[index] ?? 1) }));
    return inOrder(
      forms,
      hits.sort((a, b) => b.score - a.score),
    );
  }

  return (typed) => {
    const query = typed.trim();
    if (query === "") return forms;
    const folded = fold(query);
    const wholeTitle = titled(query, "AND");
    const labelled = inOrder(ownerLists, byLabel(query, "AND")).flat();
    const found = [
      ...forms.filter(({ form }) => form === query),
      ...wholeTitle.filter(({ form, title }) => [form, title.he, title.en].some((text) => sameWords(query, text))),
      ...wholeTitle,
      ...forms.filter(({ form }) => form.toLowerCase().includes(folded)),
      ...labelled.filter(({ form }) => formTitle(form)),
      ...labelled,
    ];
    return [...new Set(found.length > 0 ? found : titled(query, "OR"))];
  };
}

/** The fields or subforms whose name or label has any of the words, in their own order. */
export function matching<T extends Named>(members: readonly T[], query: string): T[] {
  const search = wordSearch(members.map(({ name, label }) => `${name} ${label?.he} ${label?.en}`));
  const found = new Set(search(query, "OR").map(({ index }) => index));
  const name = query.trim().toLowerCase();
  return members.filter((member, index) => found.has(index) || member.name.toLowerCase().includes(name));
}
