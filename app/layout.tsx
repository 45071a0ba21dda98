import "@fontsource-variable/heebo";
import "./globals.css";
import type { Metadata } from "next";
import { cookies } from "next/headers";
import type { ReactNode } from "react";
import { Document } from "@/components/shell/document";

export const metadata: Metadata = { title: "Priority Showroom" };

export default async function Layout({ children }: { children: ReactNode }): Promise<ReactNode> {
  return <Document savedLanguage={(await cookies()).get("lang")?.value}>{children}</Document>;
}
