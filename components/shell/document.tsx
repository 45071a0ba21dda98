import { parse } from "cookie";
import { createContext, type ReactNode, use, useEffect, useInsertionEffect, useMemo, useState } from "react";
import type { Branding } from "@/lib/core/policy/branding";
import { DIRECTIONS, LANGUAGES, type Language } from "@/lib/core/text/language";
import { applyColors, BrandingContext } from "./branding";

const YEAR_IN_SECONDS = 365 * 24 * 60 * 60;

interface PageLanguage {
  language: Language;
  setLanguage(language: Language): void;
}

const LanguageContext = createContext<PageLanguage>({ language: "he", setLanguage() {} });

export function usePageLanguage(): PageLanguage {
  return use(LanguageContext);
}

export function useSetLanguage(): (language: Language) => void {
  return usePageLanguage().setLanguage;
}

function languageNamed(name: string | null | undefined): Language | undefined {
  return LANGUAGES.find((language) => language === name);
}

function chosenLanguage(): Language | undefined {
  return languageNamed(new URLSearchParams(location.search).get("lang")) ?? languageNamed(parse(document.cookie).lang);
}

/** Gives the page its language, direction and colours. */
export function Document({ branding, children }: { branding: Branding; children: ReactNode }): ReactNode {
  const [language, setLanguage] = useState(() => chosenLanguage() ?? branding.language);
  const pageLanguage = useMemo(() => ({ language, setLanguage }), [language]);

  useEffect(() => {
    // Only a choice is kept: the cookie also reaches the next profile that is served from this machine.
    const seconds = language === branding.language ? 0 : YEAR_IN_SECONDS;
    // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is missing on plain http
    document.cookie = `lang=${language}; path=/; max-age=${seconds}; samesite=lax`;
  }, [language, branding.language]);

  // Before the layout effects, in which the screens measure themselves.
  useInsertionEffect(() => {
    Object.assign(document.documentElement, { lang: language, dir: DIRECTIONS[language] });
    applyColors(branding);
  }, [language, branding]);

  return (
    <LanguageContext value={pageLanguage}>
      <BrandingContext value={branding}>{children}</BrandingContext>
    </LanguageContext>
  );
}
