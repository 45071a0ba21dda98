/** So that a code or a name cannot reorder the sentence around it. */
export function isolated(text: string): string {
  return `\u2068${text.replace(/\p{Cf}/gu, "")}\u2069`;
}
