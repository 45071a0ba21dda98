import type { Language } from "@/lib/core/text/language";
import { getTranslator } from "@/lib/core/text/localize";
import type { DoctorReport } from "@/lib/features/diagnostics/examine";
import type { PageChapter } from "@/lib/features/export/page-content";
import { createListing } from "@/lib/features/replay/listing";
import type { Blank, Block, Picture, ProposalLine } from "./blocks";
import type { NeededForm, ProposalFacts } from "./facts";
import { describeRights } from "./role-rights";
import { describeRun } from "./shown-runs";

export interface ProposalPictures {
  logos: Picture[];
  /** In the order of the runs. */
  runs: Picture[][];
}

const heading = (line: ProposalLine): Block => ({ kind: "heading", line });
const paragraph = (line: ProposalLine): Block => ({ kind: "paragraph", line });
const bullet = (line: ProposalLine): Block => ({ kind: "bullet", line });

const formatDay = (day: string, language: Language): string =>
  new Date(day).toLocaleDateString(language === "he" ? "he-IL" : "en-GB", { dateStyle: "long", timeZone: "UTC" });

function describeParties({ profile: { branding, presenter = {} }, today }: ProposalFacts, language: Language): Block[] {
  const t = getTranslator(language, "proposal.file");
  const known = (value: string | undefined, blank: "company" | "name" | "phone" | "email"): string | Blank =>
    value ?? { blank: t(`blanks.${blank}`) };
  const { name, phone, email } = presenter;
  return [
    { kind: "title", line: t("title") },
    paragraph([`${t("to")}: `, known(branding.name?.[language], "company")]),
    paragraph([
      `${t("from")}: `,
      known(name?.[language], "name"),
      " · ",
      known(phone, "phone"),
      " · ",
      known(email, "email"),
    ]),
    paragraph(formatDay(today, language)),
    heading(t("summary.title")),
    paragraph(t("summary.what")),
    paragraph(t("summary.how")),
    paragraph([`${t("summary.goal")} `, { blank: t("blanks.goal") }]),
  ];
}

function describeForms(forms: NeededForm[], language: Language): Block[] {
  const t = getTranslator(language, "proposal.file.forms");
  const columns = { title: 4, code: 4, reason: 3, state: 3 } as const;
  return [
    heading(t("heading")),
    paragraph(t("text")),
    {
      kind: "table",
      columns: Object.entries(columns).map(([name, share]) => ({ title: t(name as keyof typeof columns), share })),
      rows: forms.map(({ form, title, reason, availability }) => [
        title[language],
        form,
        t("reasons", { reason }),
        availability === "unknown" ? { blank: t("unchecked") } : t("states", { availability }),
      ]),
    },
  ];
}

function describeInstallation(report: DoctorReport | undefined, language: Language): Block[] {
  const t = getTranslator(language, "proposal.file.installation");
  const quirks = getTranslator(language, "workbench.doctor.quirks");
  if (!report) return [heading(t("title")), paragraph(t("text")), paragraph({ blank: t("unchecked") })];
  const found = report.findings.filter(({ verdict }) => verdict === "found");
  const untold = report.findings.filter(({ verdict }) => verdict === "unknown").length;
  return [
    heading(t("title")),
    paragraph(t("text")),
    paragraph([`${t("version")}: `, report.version ?? { blank: t("version") }]),
    paragraph(t("checked", { day: formatDay(report.checkedAt, language), found: found.length, untold })),
    ...found.map(({ quirk }) => bullet(`${quirks(`${quirk}.title`)}. ${quirks(`${quirk}.guard`)}`)),
  ];
}

function describeCosts({ runs }: ProposalFacts, language: Language): Block[] {
  const t = getTranslator(language, "proposal.file.costs");
  const transactions = runs.reduce((sum, run) => sum + createListing(run).tally.transactions, 0);
  return [
    heading(t("title")),
    ...(["licence", "transactions", "pace", "model", "server"] as const).map((cost) =>
      bullet([`${t(`${cost}.text`)} `, { blank: t(`${cost}.blank`) }]),
    ),
    ...(transactions > 0 ? [paragraph(t("shown", { count: transactions }))] : []),
  ];
}

function describePilot(language: Language): Block[] {
  const t = getTranslator(language, "proposal.file.pilot");
  const columns = { step: 3, what: 6, next: 5, length: 2 } as const;
  return [
    heading(t("title")),
    paragraph(t("text")),
    {
      kind: "table",
      columns: Object.entries(columns).map(([name, share]) => ({ title: t(name as keyof typeof columns), share })),
      rows: (["setup", "read", "trial", "approve", "small"] as const).map((step, index) => [
        `${index + 1}. ${t(`steps.${step}.name`)}`,
        t(`steps.${step}.what`),
        t(`steps.${step}.next`),
        { blank: t("length") },
      ]),
    },
    paragraph([`${t("people")}: `, { blank: t("peopleBlank") }]),
    paragraph([`${t("price")}: `, { blank: t("priceBlank") }]),
  ];
}

export function outlineProposal(
  facts: ProposalFacts,
  chapters: PageChapter[],
  pictures: ProposalPictures,
  language: Language,
): Block[] {
  const t = getTranslator(language, "proposal.file");
  return [
    ...(pictures.logos.length > 0 ? [{ kind: "pictures", pictures: pictures.logos } as const] : []),
    ...describeParties(facts, language),
    heading(t("shown.title")),
    ...(facts.runs.length === 0 ? [paragraph({ blank: t("shown.none") })] : []),
    ...chapters.flatMap((chapter, index) => describeRun(chapter, pictures.runs[index] ?? [], language)),
    ...describeRights(facts, language),
    ...describeForms(facts.forms, language),
    ...describeInstallation(facts.doctor, language),
    heading(t("never.title")),
    ...(["programs", "print", "delete", "rights", "others"] as const).map((limit) => bullet(t(`never.${limit}`))),
    ...describeCosts(facts, language),
    ...describePilot(language),
  ];
}
