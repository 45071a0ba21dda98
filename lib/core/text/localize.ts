import { type AbstractIntlMessages, createTranslator, type MessageKeys, type NestedKeyOf } from "use-intl/core";
import { type Messages, messages } from "@/messages";
import { type Language, type Localized, localized } from "./language";

export type MessageKey = MessageKeys<Messages, NestedKeyOf<Messages>>;

/** A value that is itself in every language, such as a field's label, is put in each text in that text's language. */
export type MessageValues = Record<string, string | number | Localized>;

export type Localize<Key extends string> = (key: Key, values?: MessageValues) => Localized;

type Translate = (key: string, values: Record<string, string | number>) => string;

/** `localize` for ICU messages that stand outside `messages/`, such as a tool's own. */
export function createLocalize<Key extends string>(texts: Record<Language, AbstractIntlMessages>): Localize<Key> {
  const translators: Partial<Record<Language, Translate>> = {};
  return (key, values = {}) =>
    localized((locale) => {
      translators[locale] ??= createTranslator({ locale, messages: texts[locale] }) as Translate;
      const own = Object.entries(values).map(([name, one]) => [name, typeof one === "object" ? one[locale] : one]);
      return translators[locale](key, Object.fromEntries(own));
    });
}

/** How the server words anything for people: a message of `messages/`, in every language. */
export const localize: Localize<MessageKey> = createLocalize(messages);
