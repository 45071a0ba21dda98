import "@fontsource-variable/heebo";
import "./globals.css";
import { cookies } from "next/headers";
import type { ReactNode } from "react";
import { Document } from "@/components/shell/document";
import { Shell } from "@/components/shell/shell";

export default async function Layout({ children }: { children: ReactNode }): Promise<ReactNode> {
  return (
    <Document savedLanguage={(await cookies()).get("lang")?.value}>
      <Shell>{children}</Shell>
    </Document>
  );
}
