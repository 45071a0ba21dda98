import "@fontsource-variable/heebo";
import "./globals.css";
import { cookies } from "next/headers";
import type { ReactNode } from "react";
import { Document } from "@/components/shell/document";
import { Shell } from "@/components/shell/shell";
import { runtime } from "@/lib/runtime";

export default async function Layout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const savedLanguage = (await cookies()).get("lang")?.value;
  const { profile, access } = runtime();
  return (
    <Document savedLanguage={savedLanguage} branding={profile.branding} mcpOnly={access.mcpOnly}>
      <Shell>{children}</Shell>
    </Document>
  );
}
