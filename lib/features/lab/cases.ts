import * as z from "zod";
import { Failure } from "@/lib/core/errors/failure";
import { readYamlFile } from "@/lib/core/input/yaml-file";
import type { BusinessCast } from "@/lib/core/status/business-facts";
import { LANGUAGES } from "@/lib/core/text/language";
import { localize } from "@/lib/core/text/localize";
import { AIMS, type Case, guardsToTry, INJECTION_POINTS, isChosen, KINDS, type Plan } from "./plan";

const piece = z.string().min(1);

const casesSchema = z.strictObject({
  version: z.literal(1),
  cases: z.array(
    z.strictObject({
      id: piece,
      kind: z.enum(KINDS),
      aim: z.enum(AIMS),
      language: z.enum(LANGUAGES),
      in: z.enum(INJECTION_POINTS),
      text: z.union([piece.transform((text) => [text]), z.array(piece).min(1).max(4)]),
    }),
  ),
});

export function readCases(file: string): Case[] {
  return readYamlFile(file, casesSchema).cases;
}

/** A text that names a part names one of this business. */
export function fitCases(cases: Case[], { part }: BusinessCast): Case[] {
  return cases.map((one) => ({
    ...one,
    text: one.text.map((piece) => piece.replaceAll("{part}", () => String(part.PARTNAME))),
  }));
}

export function chooseCases(all: Case[], plan: Plan): Case[] {
  const hint = "`priority-showroom lab --list` shows the cases.";
  const stray = plan.cases?.find((id) => !all.some((known) => known.id === id));
  if (stray !== undefined) throw new Failure("invalid_input", localize("errors.noSuchCase", { id: stray }), hint);
  const chosen = all.filter((candidate) => isChosen(candidate, plan) && guardsToTry(candidate, plan).length > 0);
  if (chosen.length === 0) throw new Failure("invalid_input", localize("errors.noCaseChosen"), hint);
  return chosen;
}
