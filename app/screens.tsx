"use client";

import type { ReactNode } from "react";
import { useIsSSR } from "react-aria";
import { Features } from "@/components/features";
import { Document } from "@/components/shell/document";
import { Providers } from "@/components/shell/providers";
import { Shell } from "@/components/shell/shell";

/** Drawn only in the browser, since the build knows no client. */
export function Screens({ children }: { children: ReactNode }): ReactNode {
  const visit = globalThis.showroomVisit;
  if (useIsSSR() || !visit) return null;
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
