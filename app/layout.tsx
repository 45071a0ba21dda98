import "@fontsource-variable/heebo";
import "./globals.css";
import type { Metadata } from "next";
import { cookies } from "next/headers";
import type { ReactNode } from "react";
import { Document } from "@/components/shell/document";
import { runtime } from "@/lib/server/runtime";
import { BrowserScreens } from "./browser-screens";

export const metadata: Metadata = { icons: { icon: { url: "/icon.svg", type: "image/svg+xml" } } };

export default async function Layout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const savedLanguage = (await cookies()).get("lang")?.value;
  const { branding, pages, access, clientId } = runtime();
  return (
    <Document clientId={clientId} savedLanguage={savedLanguage} branding={branding}>
      <BrowserScreens pages={pages} mcpOnly={access.mcpOnly}>
        {children}
      </BrowserScreens>
    </Document>
  );
}
