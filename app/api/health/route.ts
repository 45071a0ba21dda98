import { runtime } from "@/lib/runtime";

export const dynamic = "force-dynamic";

/** Needs no sign-in, so it names neither the tenant nor the details of a failure. */
export function GET(): Response {
  if (runtime().database.problem()) return Response.json({ status: "storage_failed" }, { status: 503 });
  const { loaded, problem } = runtime().catalog.status();
  if (loaded) return Response.json({ status: "ok", forms: loaded.forms, simulated: runtime().source().simulated });
  return Response.json({ status: problem?.kind ?? "loading" }, { status: 503 });
}
