export const LANGUAGES = ["he", "en"] as const;

export type Language = (typeof LANGUAGES)[number];

export const DIRECTIONS = { he: "rtl", en: "ltr" } as const satisfies Record<Language, string>;

/** One text in every language, so that a screen can switch language without asking again. */
export type Localized = Record<Language, string>;

export function localized(text: (language: Language) => string): Localized {
  return { he: text("he"), en: text("en") };
}
