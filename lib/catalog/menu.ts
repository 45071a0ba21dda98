import type { Localized } from "@/lib/text/language";
import type { FormSummary } from "./form";
import { MODULES, START_FORM } from "./menu-modules";

export interface MenuGroup {
  title: Localized;
  forms: FormSummary[];
}

export interface MenuModule {
  title: Localized;
  groups: MenuGroup[];
  /** The forms that no group lists, in runs short enough for a submenu, each titled by its first and last name. */
  more: MenuGroup[];
}

export interface Menu {
  /** The form that the app opens on, where the tenant has it. */
  start?: string;
  modules: MenuModule[];
}

const RUN_LENGTH = 40;

function inRuns(forms: FormSummary[]): MenuGroup[] {
  const sorted = forms.toSorted((a, b) => a.form.localeCompare(b.form, "en"));
  return Array.from({ length: Math.ceil(sorted.length / RUN_LENGTH) }, (_, index) => {
    const run = sorted.slice(index * RUN_LENGTH, (index + 1) * RUN_LENGTH);
    const span = `${run[0]?.form} – ${run.at(-1)?.form}`;
    return { title: { he: span, en: span }, forms: run };
  });
}

/** Holds each of the tenant's forms exactly once, and nothing that the tenant lacks. */
export function menuOf(forms: FormSummary[]): Menu {
  const byName = new Map(forms.map((summary) => [summary.form, summary]));
  const listed = new Set(MODULES.flatMap((module) => module.groups.flatMap((group) => group.forms)));
  const unlisted = forms.filter(({ form }) => !listed.has(form));
  const modules = MODULES.map((module) => ({
    title: module.title,
    groups: module.groups
      .map(({ title, forms: names }) => ({ title, forms: names.flatMap((name) => byName.get(name) ?? []) }))
      .filter((group) => group.forms.length > 0),
    more: inRuns(unlisted.filter(({ form }) => MODULES.find(({ others }) => others.test(form)) === module)),
  }));
  return {
    start: byName.get(START_FORM)?.form,
    modules: modules.filter((module) => module.groups.length + module.more.length > 0),
  };
}
