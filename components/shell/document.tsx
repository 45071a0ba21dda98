"use client";

import { useSearchParams } from "next/navigation";
import { createContext, type ReactNode, use, useEffect, useMemo, useState } from "react";
import type { Branding } from "@/lib/core/policy/branding";
import { LANGUAGES, type Language } from "@/lib/core/text/language";
import { BrandingContext, colorVariables } from "./branding";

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

interface Props {
  clientId: string;
  savedLanguage?: string;
  branding: Branding;
  children: ReactNode;
}

/** A client component, because a layout is not told of `?lang=` and the first paint needs the right direction. */
export function Document({ clientId, savedLanguage, branding, children }: Props): ReactNode {
  const asked = useSearchParams().get("lang");
  const [language, setLanguage] = useState(languageNamed(asked) ?? languageNamed(savedLanguage) ?? branding.language);
  const pageLanguage = useMemo(() => ({ language, setLanguage }), [language]);

  useEffect(() => {
    // Only a choice is kept: the cookie also reaches the next profile that is served from this machine.
    const seconds = language === branding.language ? 0 : YEAR_IN_SECONDS;
    // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is missing on plain http
    document.cookie = `lang=${language}; path=/; max-age=${seconds}; samesite=lax`;
  }, [language, branding.language]);

  return (
    <html
      data-client={clientId}
      lang={language}
      dir={language === "he" ? "rtl" : "ltr"}
      style={colorVariables(branding)}
    >
      <body>
        <LanguageContext value={pageLanguage}>
          <BrandingContext value={branding}>{children}</BrandingContext>
        </LanguageContext>
      </body>
    </html>
  );
}
