/** Format and control characters, blank fillers, and variation selectors other than an emoji's own. */
const INVISIBLE = /((?:(?![\t\n\r]|\uFE0F)[\p{Cc}\p{Cf}\p{Default_Ignorable_Code_Point}])+)/u;
/** Hebrew text is full of these, and they hide nothing. */
const DIRECTION_MARKS = /^[\u200E\u200F]{1,2}$/;
const TAG_OFFSET = 0xe0000;

export interface Piece {
  text: string;
  /** Set where `text` cannot be seen: what it spells, or its characters' numbers. */
  spelled?: string;
}

/** Tag characters mirror ASCII, so a whole sentence can hide in them, and a model reads it. */
function spell(run: string): string {
  return run
    .replace(/[^\u{E0020}-\u{E007E}]/gu, (unseen) => {
      return ` U+${unseen.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")} `;
    })
    .replace(/[\u{E0020}-\u{E007E}]/gu, (tag) => String.fromCodePoint((tag.codePointAt(0) ?? 0) - TAG_OFFSET))
    .replace(/ +/g, " ")
    .trim();
}

export function splitInvisible(whole: string): Piece[] {
  return whole
    .split(INVISIBLE)
    .map((text, index) => (index % 2 === 1 ? { text, spelled: spell(text) } : { text }))
    .filter(({ text }) => text);
}

export function isSuspect({ text, spelled }: Piece): boolean {
  return spelled !== undefined && !DIRECTION_MARKS.test(text);
}

/** Text copied from a Hebrew document carries direction marks and odd spaces that nobody can see. */
export function visibleText(typed: string): string {
  return typed
    .replace(/\p{Cf}/gu, "")
    .replace(/\s/g, " ")
    .trim();
}
