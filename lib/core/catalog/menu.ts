import type { Localized } from "@/lib/core/text/language";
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

/** A menu of a client's own. */
export interface OwnModule {
  title: Localized;
  forms: readonly string[];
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
export function buildMenu(forms: FormSummary[], own?: readonly OwnModule[]): Menu {
  const layout = own
    ? [...own.map((module) => ({ title: module.title, groups: [module], others: undefined })), ...MODULES.slice(-1)]
    : MODULES;
  const byName = new Map(forms.map((summary) => [summary.form, summary]));
  const listed = new Set(layout.flatMap((module) => module.groups.flatMap((group) => group.forms)));
  const unlisted = forms.filter(({ form }) => !listed.has(form));
  const modules = layout.map((module) => ({
    title: module.title,
    groups: module.groups
      .map(({ title, forms: names }) => ({ title, forms: names.flatMap((name) => byName.get(name) ?? []) }))
      .filter((group) => group.forms.length > 0),
    more: inRuns(unlisted.filter(({ form }) => layout.find(({ others }) => others?.test(form)) === module)),
  }));
  return {
    start: (own ? [...listed] : [START_FORM]).find((form) => byName.has(form)),
    modules: modules.filter((module) => module.groups.length + module.more.length > 0),
  };
}
