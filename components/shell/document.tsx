"use client";

import { QueryClientProvider } from "@tanstack/react-query";
import { useSearchParams } from "next/navigation";
import { type CSSProperties, createContext, type ReactNode, use, useEffect, useState } from "react";
import { I18nProvider } from "react-aria-components";
import { IntlProvider } from "use-intl";
import { createQueryClient } from "@/components/api/query-client";
import { useClientReplaced } from "@/components/client/client-state";
import { McpOnlyContext } from "@/components/client/mcp-only";
import { useDisplay } from "@/components/client/preferences";
import { DisplayContext } from "@/components/viewer/display";
import type { Branding } from "@/lib/core/policy/branding";
import { LANGUAGES, type Language } from "@/lib/core/text/language";
import type { FeaturePage } from "@/lib/features/define-feature";
import { type Messages, messages } from "@/messages";
import { BrandingContext, colorVariables } from "./branding";
import { PagesContext } from "./pages";

declare module "use-intl" {
  interface AppConfig {
    Locale: Language;
    Messages: Messages;
  }
}

const YEAR_IN_SECONDS = 365 * 24 * 60 * 60;
const REGIONAL: Record<Language, string> = { he: "he-IL", en: "en-GB" };

const SetLanguage = createContext<(language: Language) => void>(() => {});

export function useSetLanguage(): (language: Language) => void {
  return use(SetLanguage);
}

function languageNamed(name: string | null | undefined): Language | undefined {
  return LANGUAGES.find((language) => language === name);
}

interface Props {
  clientId: string;
  savedLanguage?: string;
  branding: Branding;
  pages: FeaturePage[];
  mcpOnly?: boolean;
  children: ReactNode;
}

/** A client component, because a layout is not told of `?lang=` and the first paint needs the right direction. */
export function Document({ clientId, savedLanguage, branding, pages, mcpOnly = false, children }: Props): ReactNode {
  const asked = useSearchParams().get("lang");
  const [language, setLanguage] = useState(languageNamed(asked) ?? languageNamed(savedLanguage) ?? branding.language);
  const display = useDisplay();
  const [queryClient] = useState(createQueryClient);
  const [timeZone] = useState(() => Intl.DateTimeFormat().resolvedOptions().timeZone);

  useEffect(() => {
    // Only a choice is kept: the cookie also reaches the next profile that is served from this machine.
    const seconds = language === branding.language ? 0 : YEAR_IN_SECONDS;
    // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is missing on plain http
    document.cookie = `lang=${language}; path=/; max-age=${seconds}; samesite=lax`;
  }, [language, branding.language]);

  const isReplaced = useClientReplaced();
  useEffect(() => {
    // To the start page, since this address names the other client's form and row.
    if (isReplaced) location.replace("/");
  }, [isReplaced]);

  return (
    <html
      data-client={clientId}
      lang={language}
      dir={language === "he" ? "rtl" : "ltr"}
      style={{ "--scale": display.scale, ...colorVariables(branding) } as CSSProperties}
    >
      <body>
        <QueryClientProvider client={queryClient}>
          <IntlProvider locale={language} messages={messages[language]} timeZone={timeZone}>
            <I18nProvider locale={REGIONAL[language]}>
              <SetLanguage value={setLanguage}>
                <BrandingContext value={branding}>
                  <McpOnlyContext value={mcpOnly}>
                    <PagesContext value={pages}>
                      <DisplayContext value={display}>{!isReplaced && children}</DisplayContext>
                    </PagesContext>
                  </McpOnlyContext>
                </BrandingContext>
              </SetLanguage>
            </I18nProvider>
          </IntlProvider>
        </QueryClientProvider>
      </body>
    </html>
  );
}
