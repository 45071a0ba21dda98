import type { Env } from "@/lib/core/env/env";
import { toProblem } from "@/lib/core/errors/failure";
import { localizeProblemMessage } from "@/lib/core/errors/localize-problem";
import type { Language, Localized } from "@/lib/core/text/language";
import { getTranslator, localize } from "@/lib/core/text/localize";
import { buildChapter } from "@/lib/features/export/chapter";
import { exportPage } from "@/lib/features/export/export-page";
import { createRedactor, listSecrets } from "@/lib/features/export/redactor";
import { findBrowser, launchBrowser } from "@/lib/features/video/programs";
import { countBlanks } from "./blocks";
import type { ProposalFacts } from "./facts";
import { outlineProposal, type ProposalPictures } from "./outline";
import { pictureLogo, pictureRun, SCREEN } from "./pictures";
import { toWordFile } from "./word-file";

export interface ProposalFile {
  name: string;
  base64: string;
  /** How many marked blanks are left to fill in. */
  blanks: number;
  warnings: Localized[];
}

interface Options {
  language: Language;
  env: Env;
  signal: AbortSignal;
}

const STANDARD_COLOR = "#2e4049";

/** Fills `pictures` as it goes, so that those taken before a failure are kept. */
async function takePictures(pictures: ProposalPictures, facts: ProposalFacts, options: Options): Promise<void> {
  const { language, env, signal } = options;
  const { branding, presenter } = facts.profile;
  if (facts.runs.length === 0 && !branding.logo && !presenter?.logo) return;
  const browser = await launchBrowser(await findBrowser(env));
  try {
    const page = await browser.newPage({ viewport: SCREEN, deviceScaleFactor: 1.25, reducedMotion: "reduce" });
    for (const { logo, name } of [branding, presenter ?? {}])
      if (logo) pictures.logos.push(...(await pictureLogo(page, logo, name?.[language] ?? "")));
    for (const run of facts.runs) {
      signal.throwIfAborted();
      const { html } = exportPage([run], { language, masks: [], branding, secrets: listSecrets(env) });
      pictures.runs.push(await pictureRun(page, html, run, language));
    }
  } finally {
    await browser.close();
  }
}

export async function makeProposal(facts: ProposalFacts, options: Options): Promise<ProposalFile> {
  const { language, env } = options;
  const { branding, presenter } = facts.profile;
  const pictures: ProposalPictures = { logos: [], runs: [] };
  const warnings = await takePictures(pictures, facts, options).then(
    () => [],
    (error) => [localize("proposal.noPictures", { reason: localizeProblemMessage(toProblem(error)) })],
  );
  const redact = createRedactor({ fields: [] }, listSecrets(env), language);
  const chapters = facts.runs.map((run) => buildChapter(run, redact, language, 1));
  const blocks = outlineProposal(facts, chapters, pictures, language);
  const title = [getTranslator(language, "proposal.file")("name"), branding.name?.[language] ?? []].flat().join(" - ");
  const color = branding.colors?.bar ?? STANDARD_COLOR;
  const file = await toWordFile(blocks, { title, author: presenter?.name?.[language], language, color });
  return { name: `${title}.docx`, base64: file.toString("base64"), blanks: countBlanks(blocks), warnings };
}
