import "@fontsource-variable/heebo";
import "./globals.css";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { VISIT_SCRIPT } from "@/lib/server/visit";
import { Screens } from "./screens";

export const metadata: Metadata = { icons: { icon: { url: "/icon.svg", type: "image/svg+xml" } } };

export default function Layout({ children }: { children: ReactNode }): ReactNode {
  return (
    // biome-ignore lint/a11y/useHtmlLang: `Document` sets it, for the visit
    <html>
      <head>
        <script src={VISIT_SCRIPT} />
      </head>
      <body>
        <Screens>{children}</Screens>
      </body>
    </html>
  );
}
