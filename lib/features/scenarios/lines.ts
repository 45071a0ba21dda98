import type { Said } from "@/lib/core/activity/conversation";
import { type Language, type Localized, localized } from "@/lib/core/text/language";
import type { ScenarioStep } from "./format";
import { render, resolve, type TemplateOutput, type TemplateScope } from "./template";

/** What a step says, in both languages, with its references filled in. */
export function saidBy({ ask, reply, caption, compare }: ScenarioStep, scope: TemplateScope): Said | undefined {
  const filled = (text: Localized, audience: TemplateOutput = "text"): Localized =>
    localized((language) => render(text[language], scope, language, audience).trim());
  if (ask) return { kind: "question", text: filled(ask) };
  if (reply) return { kind: "reply", text: filled(reply, "markdown") };
  if (caption) return { kind: "caption", text: filled(caption) };
  const sides = compare?.map(({ label, value, note, tone }) => ({
    label: filled(label),
    value: filled(value),
    note: note && filled(note),
    tone,
  }));
  return sides && { kind: "comparison", sides };
}

function isLocalized(value: object): value is Localized {
  return Object.keys(value).sort().join() === "en,he";
}

/** Arguments or expectations with their references filled in, and of a text in two languages, one. */
export function filledIn<T>(given: T, scope: TemplateScope, language: Language): T {
  const fill = (value: unknown): unknown => {
    if (typeof value === "string") return resolve(value, scope, language);
    if (Array.isArray(value)) return value.map(fill);
    if (!value || typeof value !== "object") return value;
    if (isLocalized(value)) return fill(value[language]);
    return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, fill(inner)]));
  };
  return fill(given) as T;
}
