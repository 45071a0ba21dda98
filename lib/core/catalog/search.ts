import { fold } from "@/lib/core/text/fold";
import { switchLayout } from "@/lib/core/text/keyboard-layout";
import type { Named } from "@/lib/core/text/near-names";
import { sameWords, wordSearch } from "@/lib/core/text/word-search";
import { getTitle } from "./catalog";
import { formTitle, isCoreForm, rowNoun, TITLED_FORMS } from "./dictionary";
import synonyms from "./dictionary/synonyms.json" with { type: "json" };
import type { Label } from "./form";
import { type OwnLabels, resolveTitle, withLabels } from "./labels";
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

/** The standard forms that people call by exactly these words, whether this tenant has them or not. */
function formsCalled(query: string): string[] {
  const isSaid = (text: string): boolean => sameWords(query, text);
  return [
    ...Object.entries(synonyms).flatMap(([form, words]) => (words.split("|").some(isSaid) ? form : [])),
    ...TITLED_FORMS.filter((form) => Object.values(formTitle(form) ?? {}).some(isSaid)),
  ];
}

/** Each distinct label of a field or a subform, with the forms that have it. */
function labelOwners(schema: Schema, forms: readonly FoundForm[], own?: OwnLabels): Map<string, FoundForm[]> {
  const owners = new Map<string, FoundForm[]>();
  for (const found of forms) {
    const type = schema.type(schema.sets.get(found.form) ?? "");
    const labels = [
      ...withLabels(found.form, type?.columns ?? [], own).flatMap(({ name, label }) =>
        label.he === name ? [] : label,
      ),
      ...(type?.links ?? []).flatMap(({ type, label }) => {
        const title = resolveTitle(type, label, own);
        return title.he === type ? [] : title;
      }),
    ];
    for (const text of new Set(labels.flatMap(({ he, en }) => [he, en]))) {
      const known = owners.get(text);
      if (known) known.push(found);
      else owners.set(text, [found]);
    }
  }
  return owners;
}

function indexForms(schema: Schema, forms: FoundForm[], labels?: OwnLabels): FormSearch {
  const weights = forms.map(({ form }) => (isCoreForm(form) ? EVERYDAY_BOOST : 1));
  const byTitle = wordSearch(
    forms.map(({ form, title }) => [...new Set([form, title.he, title.en, rowNoun(form)?.many.en])].join(" ")),
  );
  const owners = labelOwners(schema, forms, labels);
  const ownerLists = [...owners.values()];
  const byLabel = wordSearch([...owners.keys()]);

  function titled(query: string, match: "AND" | "OR"): FoundForm[] {
    const hits = byTitle(query, match).map(({ index, score }) => ({ index, score: score * (weights[index] ?? 1) }));
    return inOrder(
      forms,
      hits.sort((a, b) => b.score - a.score),
    );
  }

  function withEveryWord(query: string): FoundForm[] {
    const folded = fold(query);
    const wholeTitle = titled(query, "AND");
    const sameTitle = wholeTitle.filter(({ form, title }) =>
      [form, title.he, title.en].some((text) => sameWords(query, text)),
    );
    const labelled = inOrder(ownerLists, byLabel(query, "AND")).flat();
    return [
      ...forms.filter(({ form }) => form === query),
      ...sameTitle.filter(({ form }) => isCoreForm(form) || labels?.has(form)),
      ...formsCalled(query).flatMap((name) => forms.filter(({ form }) => form === name)),
      ...sameTitle,
      ...wholeTitle,
      ...forms.filter(({ form }) => form.toLowerCase().includes(folded)),
      ...labelled.filter(({ form }) => isCoreForm(form)),
      ...labelled,
    ];
  }

  return (query) => {
    for (const reading of [query, switchLayout(query)]) {
      const found = withEveryWord(reading);
      // Where the tenant lacks the form that was meant, one that shares a word with it would only mislead.
      if (found.length > 0 || formsCalled(reading).length > 0) return [...new Set(found)];
    }
    return titled(query, "OR");
  };
}

/** Every screen asks for the whole list as it opens, so the index waits for the first words. */
export function createFormSearch(schema: Schema, labels?: OwnLabels): FormSearch {
  const forms = [...schema.sets.keys()].map((form) => ({ form, title: getTitle(schema, form, labels) }));
  let search: FormSearch | undefined;
  return (typed) => {
    const query = typed.trim();
    if (query === "") return forms;
    search ??= indexForms(schema, forms, labels);
    return search(query);
  };
}

/** The fields or subforms whose name or label has any of the words, in their own order. */
export function matching<T extends Named>(members: readonly T[], query: string): T[] {
  const search = wordSearch(members.map(({ name, label }) => `${name} ${label?.he} ${label?.en}`));
  const found = new Set(search(query, "OR").map(({ index }) => index));
  const name = query.trim().toLowerCase();
  return members.filter((member, index) => found.has(index) || member.name.toLowerCase().includes(name));
}
