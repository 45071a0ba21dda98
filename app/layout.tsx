import "@fontsource-variable/heebo";
import "./globals.css";
import type { Metadata } from "next";
import { cookies } from "next/headers";
import type { ReactNode } from "react";
import { Document } from "@/components/shell/document";
import { runtime } from "@/lib/server/runtime";
import { BrowserScreens } from "./browser-screens";
import { readVisitor } from "./visitor";

export const metadata: Metadata = { icons: { icon: { url: "/icon.svg", type: "image/svg+xml" } } };

export default async function Layout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const savedLanguage = (await cookies()).get("lang")?.value;
  const { person, pages } = await readVisitor();
  const { branding, access, clientId } = runtime();
  return (
    <Document
      clientId={clientId}
      savedLanguage={savedLanguage}
      branding={{ ...branding, language: person?.language ?? branding.language }}
    >
      <BrowserScreens pages={pages} person={person} mcpOnly={access.mcpOnly || person !== undefined}>
        {children}
      </BrowserScreens>
    </Document>
  );
}
