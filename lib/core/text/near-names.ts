import { distance } from "fastest-levenshtein";
import type { Localized } from "./language";

export interface Named {
  name: string;
  label?: Localized;
}

const MAX_NAME_LENGTH = 64;

function remoteness(wanted: string, { name, label }: Named): number {
  const upper = name.toUpperCase();
  if (wanted === label?.he || wanted === label?.en.toUpperCase()) return 0;
  const edits = distance(wanted, upper);
  const overlaps = wanted.length > 2 && (upper.includes(wanted) || (upper.length > 3 && wanted.includes(upper)));
  return overlaps ? Math.min(edits, 2) + edits / 100 : edits;
}

/** Up to three candidates that could have been meant, the nearest first. */
export function nearNames(wanted: string, candidates: readonly Named[]): Named[] {
  const upper = wanted.trim().slice(0, MAX_NAME_LENGTH).toUpperCase();
  return candidates
    .map((candidate) => ({ ...candidate, edits: remoteness(upper, candidate) }))
    .filter(({ edits }) => edits < Math.max(3, upper.length / 3))
    .sort((a, b) => a.edits - b.edits)
    .slice(0, 3);
}

/** "Did you mean CUSTNAME (Customer Number)? ", or nothing when no name is close. */
export function didYouMean(wanted: string, candidates: readonly Named[]): string {
  const near = nearNames(wanted, candidates).map(({ name, label }) =>
    label && label.en !== name ? `${name} (${label.en})` : name,
  );
  return near.length > 0 ? `Did you mean ${near.join(" or ")}? ` : "";
}
