import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { Start } from "@/components/shell/start";
import { INBOX_PATH } from "@/lib/core/writes/link";
import { runtime } from "@/lib/server/runtime";
import { readVisitor } from "./visitor";

export const dynamic = "force-dynamic";

export default async function Page(): Promise<ReactNode> {
  const { person } = await readVisitor();
  if (person) redirect(person.can.approve ? INBOX_PATH : "/account");
  const { mcpOnly, startPage } = runtime().access;
  return mcpOnly ? redirect(startPage) : <Start />;
}
