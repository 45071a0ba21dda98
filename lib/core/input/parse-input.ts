import * as z from "zod";
import { Failure } from "@/lib/core/errors/failure";
import { isolated } from "@/lib/core/text/isolated";
import type { Localized } from "@/lib/core/text/language";
import { localize } from "@/lib/core/text/localize";
import { didYouMean } from "@/lib/core/text/near-names";
import { isTooDeep, TOO_DEEP } from "./json-nesting";

/** A text's length is the one thing that a person can get wrong in a page's own input boxes. */
function reasonForText(issue: z.core.$ZodIssue): Localized | undefined {
  if (typeof issue.input !== "string") return undefined;
  const { length } = issue.input;
  if (issue.code === "too_big") return localize("problems.reasons.tooLong", { length, most: Number(issue.maximum) });
  return issue.code === "too_small" && length === 0 ? localize("problems.reasons.empty") : undefined;
}

const hebrew = z.locales.he().localeError;

function faultInHebrew(issue: z.core.$ZodIssue): string {
  const isMissing = issue.code === "invalid_type" && issue.input === undefined;
  const fault = isMissing ? localize("errors.required").he : hebrew(issue as z.core.$ZodRawIssue);
  const text = typeof fault === "string" ? fault : fault?.message;
  return issue.path.length > 0 ? `${isolated(z.core.toDotPath(issue.path))}: ${text}` : String(text);
}

/** Parses a caller's arguments, or fails naming each wrong one and the valid ones. */
export function parseInput<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  if (isTooDeep(input))
    throw new Failure("invalid_input", localize("errors.tooDeep", { text: TOO_DEEP }), "Send plain values.");
  const parsed = schema.safeParse(input, {
    reportInput: true,
    error: (issue) =>
      issue.code === "invalid_type" && issue.input === undefined ? localize("errors.required").en : undefined,
  });
  if (parsed.success) return parsed.data;

  const issues = parsed.error.issues.slice(0, 5);
  const faults = issues.map(({ path, message }) =>
    path.length > 0 ? `${z.core.toDotPath(path)}: ${message}` : message,
  );
  const valid = schema instanceof z.ZodObject ? Object.keys(schema.shape) : [];
  const unknown = issues.flatMap((issue) =>
    issue.code === "unrecognized_keys" && issue.path.length === 0 ? issue.keys : [],
  );
  const near = unknown[0]
    ? didYouMean(
        unknown[0],
        valid.map((name) => ({ name })),
      )
    : "";
  throw new Failure(
    "invalid_input",
    localize("errors.wrongInput", {
      faults: { en: faults.join("; ").slice(0, 1000), he: issues.map(faultInHebrew).join("; ").slice(0, 1000) },
    }),
    `${near}The arguments are: ${valid.join(", ") || "none"}.`,
    issues.map(reasonForText).find(Boolean),
  );
}
