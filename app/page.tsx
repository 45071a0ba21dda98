import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { Start } from "@/components/shell/start";
import { runtime } from "@/lib/server/runtime";

export const dynamic = "force-dynamic";

export default function Page(): ReactNode {
  const { mcpOnly, startPage } = runtime().access;
  return mcpOnly ? redirect(startPage) : <Start />;
}
