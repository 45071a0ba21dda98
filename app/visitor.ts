import { headers } from "next/headers";
import { runtime } from "@/lib/server/runtime";
import type { Visitor } from "@/lib/server/visitor";

export async function readVisitor(): Promise<Visitor> {
  const sent = await headers();
  return runtime().visitor({ cookie: sent.get("cookie"), authorization: sent.get("authorization") });
}
