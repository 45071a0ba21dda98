import {
  type AbstractIntlMessages,
  createTranslator,
  type MessageKeys,
  type NamespaceKeys,
  type NestedKeyOf,
  type _Translator as Translator,
} from "use-intl/core";
import { type Messages, messages } from "@/messages";
import { type Language, type Localized, localized } from "./language";

export type MessageKey = MessageKeys<Messages, NestedKeyOf<Messages>>;

/** A value that is itself in every language, such as a field's label, is put in each text in that text's language. */
export type MessageValues = Record<string, string | number | Localized>;

export type Localize<Key extends string> = (key: Key, values?: MessageValues) => Localized;

type Translate = (key: string, values: Record<string, string | number>) => string;

function pick<Plain extends string | number>(value: Plain | Localized, language: Language): Plain | string {
  return typeof value === "object" ? value[language] : value;
}

/** `localize` for ICU messages that stand outside `messages/`, such as a tool's own. */
export function createLocalize<Key extends string>(texts: Record<Language, AbstractIntlMessages>): Localize<Key> {
  const translators: Partial<Record<Language, Translate>> = {};
  return (key, values = {}) =>
    localized((locale) => {
      translators[locale] ??= createTranslator({ locale, messages: texts[locale] }) as Translate;
      const own = Object.entries(values).map(([name, one]) => [name, pick(one, locale)]);
      return translators[locale](key, Object.fromEntries(own));
    });
}

/** How the server words anything for people: a message of `messages/`, in every language. */
export const localize: Localize<MessageKey> = createLocalize(messages);

/** A name that the app itself gave, such as the role `reader`. Any other is the same in every language. */
export function localizeName(name: string): Localized {
  return localized((language) => {
    const names: Record<string, string> = messages[language].names;
    return (Object.hasOwn(names, name) && names[name]) || name;
  });
}

/** "A, B and C" */
export function localizeList(items: readonly (string | Localized)[]): Localized {
  return localized((language) => new Intl.ListFormat(language).format(items.map((item) => pick(item, language))));
}

/** Sentences, one after another. */
export function joinLocalized(sentences: readonly Localized[]): Localized {
  return localized((language) => sentences.map((sentence) => sentence[language]).join(" "));
}

/** For a long text in one language, such as a report. */
export function getTranslator<Namespace extends NamespaceKeys<Messages, NestedKeyOf<Messages>>>(
  locale: Language,
  namespace: Namespace,
): Translator<Messages, Namespace> {
  return createTranslator({ locale, messages: messages[locale], namespace });
}
