import { textIn } from "@/lib/core/activity/conversation";
import type { Language } from "@/lib/core/text/language";
import { getTranslator } from "@/lib/core/text/localize";
import type { PageChapter } from "@/lib/features/export/page-content";
import { listSteps } from "@/lib/features/replay/steps";
import type { Block, Picture } from "./blocks";

const MOST_STEPS = 10;

/** One run as the owner saw it: what was asked and what the agent did. */
export function describeRun({ title, recording }: PageChapter, pictures: Picture[], language: Language): Block[] {
  const t = getTranslator(language, "proposal.file.shown");
  const { run, source } = recording;
  const lines = listSteps(recording).flatMap(({ call, entry }) => {
    if (call?.status === "refused") return t("refused", { call: call.sentence[language] });
    if (call) return call.sentence[language];
    return entry.kind === "question" ? t("asked", { question: textIn(entry.text, language) }) : [];
  });
  const left = lines.length - MOST_STEPS;
  return [
    { kind: "subheading", line: title },
    { kind: "note", line: `${t("data", { simulated: String(source.simulated) })} ${t("agent", { kind: run.kind })}` },
    ...lines.slice(0, MOST_STEPS).map((line): Block => ({ kind: "bullet", line })),
    ...(left > 0 ? [{ kind: "bullet", line: t("more", { count: left }) } as const] : []),
    ...pictures.map((picture): Block => ({ kind: "pictures", pictures: [picture] })),
    ...(pictures.length === 0 ? [{ kind: "paragraph", line: { blank: t("picture") } } as const] : []),
  ];
}
