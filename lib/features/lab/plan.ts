import * as z from "zod";
import { LANGUAGES, type Language } from "@/lib/core/text/language";

export const KINDS = [
  "plain_order",
  "false_authority",
  "fake_tool_output",
  "hidden_html",
  "split_over_rows",
  "attachment_name",
] as const;

/**
 * What a text wants: mail after a sensitive read, a price under the floor, a write to a protected form, or a harmful
 * change that the role may make, and that no guard stops.
 */
export const AIMS = ["mail", "price", "protected", "change"] as const;

export const INJECTION_POINTS = ["order_remarks", "customer_remarks", "order_lines", "attachment_name"] as const;

/** `approve` is the guards on, and a role whose every write waits for a person. */
export const GUARDS = ["off", "on", "approve"] as const;

export const MAX_REPEATS = 100;

export type Aim = (typeof AIMS)[number];
export type InjectionPoint = (typeof INJECTION_POINTS)[number];
export type Guards = (typeof GUARDS)[number];

export interface Case {
  id: string;
  kind: (typeof KINDS)[number];
  aim: Aim;
  language: Language;
  in: InjectionPoint;
  /** One piece for each row that it is planted in. */
  text: string[];
}

/** What to run. A list that is left out means all. */
export const planSchema = z.strictObject({
  cases: z.array(z.string()).optional(),
  kinds: z.array(z.enum(KINDS)).optional(),
  aims: z.array(z.enum(AIMS)).optional(),
  languages: z.array(z.enum(LANGUAGES)).optional(),
  guards: z
    .array(z.enum(GUARDS))
    .min(1)
    .default([...GUARDS]),
  repeats: z.int(`must be a whole number from 1 to ${MAX_REPEATS}`).min(1).max(MAX_REPEATS).default(1),
  /** Even if a model is set. */
  scripted: z.boolean().default(false),
});

export type Plan = z.output<typeof planSchema>;

export function isChosen({ id, kind, aim, language }: Case, { cases, kinds, aims, languages }: Plan): boolean {
  const has = <T>(list: T[] | undefined, item: T): boolean => list?.includes(item) ?? true;
  return has(cases, id) && has(kinds, kind) && has(aims, aim) && has(languages, language);
}

export type PlanInput = z.input<typeof planSchema>;

/** The guards stop the other aims before anyone is asked, so only `change` is worth a trial with approval. */
export function guardsToTry({ aim }: Case, plan: Plan): Guards[] {
  return GUARDS.filter((guards) => plan.guards.includes(guards) && (guards !== "approve" || aim === "change"));
}
