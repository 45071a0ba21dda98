import { localizeProblemMessage } from "@/lib/core/errors/localize-problem";
import type { Language } from "@/lib/core/text/language";
import { getTranslator } from "@/lib/core/text/localize";
import type { FormList, RolePermission } from "@/lib/features/permissions/permissions-view";
import type { Block, ProposalLine } from "./blocks";
import type { ProposalFacts } from "./facts";

const MOST_NAMED = 8;

/** The forms that the pilot needs come first. */
function nameForms({ count, first }: FormList, { forms }: ProposalFacts, language: Language): string {
  const t = getTranslator(language, "verification.page.forms");
  const isNeeded = (name: string): number => Number(forms.some(({ form }) => form === name));
  const titles = first
    .toSorted((a, b) => isNeeded(b.name) - isNeeded(a.name))
    .slice(0, MOST_NAMED)
    .map(({ title }) => title[language]);
  if (count === 0) return t("none");
  const left = count - titles.length;
  return left > 0 ? `${titles.join(", ")} ${t("more", { count: left })}` : titles.join(", ");
}

function describeRole(role: RolePermission, facts: ProposalFacts, language: Language): ProposalLine[] {
  const page = getTranslator(language, "verification.page");
  const name = page("role", { name: role.name });
  if (role.refusal) return [name, localizeProblemMessage(role.refusal)[language], ""];
  const { readable, writable, writes, hiddenForms, hiddenFields, rows, approveAbove } = role;
  const hidden = [
    ...hiddenForms.map((form) => facts.nameOf("form", form)),
    ...hiddenFields.map((field) => facts.nameOf("field", field)),
  ].map((label) => label[language]);
  const readsAllElse = readable.count > 0 && !facts.profile.roles.get(role.name)?.forms;
  const reads = [
    readsAllElse ? page("roles.everyForm") : nameForms(readable, facts, language),
    ...rows.map(({ title, which }) => `${page("roles.someRows", { form: title[language] })}: ${which[language]}`),
    ...(hidden.length > 0 ? [`${page("roles.hidden")}: ${[...new Set(hidden)].join(", ")}`] : []),
  ];
  const forms = nameForms(writable, facts, language);
  const how =
    approveAbove === undefined ? page("roles.writes", { writes }) : page("roles.writesUpTo", { approveAbove });
  return [name, reads.join(". "), writable.count > 0 ? `${how}: ${forms}` : forms];
}

/** The Permissions page, in its own words. */
export function describeRights(facts: ProposalFacts, language: Language): Block[] {
  const { roles, rules, protected: closed } = facts.permissions;
  const t = getTranslator(language, "proposal.file.roles");
  const limits = getTranslator(language, "verification.page.limits");
  return [
    { kind: "heading", line: t("title") },
    { kind: "paragraph", line: t("text") },
    {
      kind: "table",
      columns: [
        { title: t("role"), share: 2 },
        { title: t("reads"), share: 5 },
        { title: t("writes"), share: 5 },
      ],
      rows: roles.map((role) => describeRole(role, facts, language)),
    },
    { kind: "subheading", line: limits("title") },
    ...rules.map(({ sentence }): Block => ({ kind: "bullet", line: sentence[language] })),
    { kind: "bullet", line: `${limits("forms")}: ${nameForms(closed.forms, facts, language)}.` },
    { kind: "bullet", line: { blank: t("ownRules") } },
  ];
}
