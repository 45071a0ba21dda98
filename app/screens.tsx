"use client";

import { Unplug } from "lucide-react";
import type { ReactNode } from "react";
import { useIsSSR } from "react-aria";
import { Features } from "@/components/features";
import { Document } from "@/components/shell/document";
import { Providers } from "@/components/shell/providers";
import { Shell } from "@/components/shell/shell";
import { Notice } from "@/components/ui/notice";
import { DIRECTIONS, LANGUAGES } from "@/lib/core/text/language";
import { messages } from "@/messages";

/** The session ended, or the connection failed, between the page and its script. The visitor's language is not known. */
function NotLoaded(): ReactNode {
  return LANGUAGES.map((language) => {
    const { notLoaded, retry } = messages[language].problems;
    return (
      <div key={language} lang={language} dir={DIRECTIONS[language]}>
        <Notice icon={Unplug} tone="danger" title={notLoaded}>
          <a href={location.pathname + location.search}>{retry}</a>
        </Notice>
      </div>
    );
  });
}

/** Drawn only in the browser, since the build knows no client. */
export function Screens({ children }: { children: ReactNode }): ReactNode {
  const visit = globalThis.showroomVisit;
  if (useIsSSR()) return null;
  if (!visit) return <NotLoaded />;
  return (
    <Document branding={visit.branding}>
      <Providers {...visit}>
        <Features>
          <Shell>{children}</Shell>
        </Features>
      </Providers>
    </Document>
  );
}
