import "@fontsource-variable/heebo";
import "./globals.css";
import { cookies } from "next/headers";
import type { ReactNode } from "react";
import { Document } from "@/components/shell/document";
import { Shell } from "@/components/shell/shell";
import { runtime } from "@/lib/runtime";

export default async function Layout({ children }: { children: ReactNode }): Promise<ReactNode> {
  return (
    <Document savedLanguage={(await cookies()).get("lang")?.value} branding={runtime().profile.branding}>
      <Shell>{children}</Shell>
    </Document>
  );
}
