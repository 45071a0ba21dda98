"use client";

import type { ReactNode } from "react";
import { useIsSSR } from "react-aria";
import { Features } from "@/components/features";
import { Document } from "@/components/shell/document";
import { Providers } from "@/components/shell/providers";
import { Shell } from "@/components/shell/shell";
import { LANGUAGES } from "@/lib/core/text/language";
import { messages } from "@/messages";

/** The session ended, or the connection failed, between the page and its script. The visitor's language is not known. */
function ReloadLink(): ReactNode {
  return (
    <p role="alert" style={{ textAlign: "center" }}>
      <a href={location.pathname + location.search}>
        {LANGUAGES.map((language) => messages[language].problems.retry).join(" / ")}
      </a>
    </p>
  );
}

/** Drawn only in the browser, since the build knows no client. */
export function Screens({ children }: { children: ReactNode }): ReactNode {
  const visit = globalThis.showroomVisit;
  if (useIsSSR()) return null;
  if (!visit) return <ReloadLink />;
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
