import type { Localized } from "@/lib/core/text/language";
import type { CallDetail } from "./call";

/** What the agent was told beside a result: those that the log has in every language, and the rest. */
export function listWarnings(call: CallDetail | undefined): { localized: Localized[]; english: string[] } {
  const { localizedWarnings: localized = [], result } = call ?? {};
  const { warnings } = (result ?? {}) as { warnings?: unknown };
  const all = Array.isArray(warnings) ? warnings.map(String) : [];
  return { localized, english: all.filter((sentence) => !localized.some(({ en }) => en === sentence)) };
}
