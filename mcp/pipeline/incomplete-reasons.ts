import type { IncompleteReason } from "@/lib/core/records/query";
import type { Localized } from "@/lib/core/text/language";
import { localize } from "@/lib/core/text/localize";

/** Why an answer is partial, and what to do about it. */
export function explainIncomplete(reason: IncompleteReason): Localized {
  return localize(`warnings.incomplete.${reason}`);
}
