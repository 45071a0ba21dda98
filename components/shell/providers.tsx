import { QueryClientProvider } from "@tanstack/react-query";
import { type ReactNode, useEffect, useLayoutEffect, useState } from "react";
import { I18nProvider } from "react-aria-components";
import { IntlProvider } from "use-intl";
import { createQueryClient } from "@/components/api/query-client";
import { useClientReplaced } from "@/components/client/client-state";
import { McpOnlyContext } from "@/components/client/mcp-only";
import { PersonContext } from "@/components/client/person";
import { useDisplay } from "@/components/client/preferences";
import { DisplayContext } from "@/components/viewer/display";
import type { Language } from "@/lib/core/text/language";
import type { Visit } from "@/lib/server/visit";
import { type Messages, messages } from "@/messages";
import { usePageLanguage } from "./document";
import { PagesContext } from "./pages";
import { SessionWatch } from "./session-watch";

declare module "use-intl" {
  interface AppConfig {
    Locale: Language;
    Messages: Messages;
  }
}

const REGIONAL: Record<Language, string> = { he: "he-IL", en: "en-GB" };

interface Props extends Pick<Visit, "pages" | "person" | "mcpOnly"> {
  children: ReactNode;
}

/** What every screen of one client reads: its queries, texts, pages and display. */
export function Providers({ pages, person, mcpOnly, children }: Props): ReactNode {
  const { language } = usePageLanguage();
  const display = useDisplay();
  const [queryClient] = useState(createQueryClient);
  const [timeZone] = useState(() => Intl.DateTimeFormat().resolvedOptions().timeZone);

  useLayoutEffect(() => document.documentElement.style.setProperty("--scale", String(display.scale)), [display.scale]);

  const isReplaced = useClientReplaced();
  useEffect(() => {
    // To the start page, since this address names the other client's form and row.
    if (isReplaced) location.replace("/");
  }, [isReplaced]);

  return (
    <QueryClientProvider client={queryClient}>
      <IntlProvider locale={language} messages={messages[language]} timeZone={timeZone}>
        <I18nProvider locale={REGIONAL[language]}>
          <McpOnlyContext value={mcpOnly}>
            <PagesContext value={pages}>
              <PersonContext value={person}>
                {person && <SessionWatch person={person} />}
                <DisplayContext value={display}>{!isReplaced && children}</DisplayContext>
              </PersonContext>
            </PagesContext>
          </McpOnlyContext>
        </I18nProvider>
      </IntlProvider>
    </QueryClientProvider>
  );
}
