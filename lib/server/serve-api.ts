import { type AnyProcedure, call } from "@orpc/server";
import { Failure, type FailureKind, toProblem } from "@/lib/core/errors/failure";
import { withDeadline } from "@/lib/core/odata/deadline";
import type { Services } from "@/lib/core/services";
import { localize } from "@/lib/core/text/localize";
import { METHODS, type RequestContext, type Routes } from "@/lib/features/route";

const STATUSES: Partial<Record<FailureKind, number>> = {
  unknown_form: 404,
  not_found: 404,
  not_allowed: 403,
  conflict: 409,
  rate_limited: 429,
  internal: 500,
  auth_failed: 502,
  bad_response: 502,
  unavailable: 503,
  storage_failed: 507,
};

export function findRoute(routes: Routes, method: string, path: string): AnyProcedure | undefined {
  const address = /^\/api\/(.+)/.exec(path)?.[1] ?? "";
  const key = METHODS.find((name) => name.toUpperCase() === (method === "HEAD" ? "GET" : method));
  return key && Object.hasOwn(routes, address) ? routes[address]?.[key] : undefined;
}

function refuseUnknownRoute(routes: Routes, method: string, path: string): Response {
  const allow = ["HEAD", ...METHODS.map((name) => name.toUpperCase())]
    .filter((other) => findRoute(routes, other, path))
    .join(", ");
  const hint = allow ? `This address takes ${allow}.` : "Check the address.";
  const error = toProblem(new Failure("not_found", localize("errors.noSuchRoute", { method, path }), hint));
  return Response.json({ error }, allow ? { status: 405, headers: { allow } } : { status: 404 });
}

/** A GET takes its input as `?input=JSON`, and any other method as its body. */
async function readInput(request: Request, url: URL): Promise<unknown> {
  const text = ["GET", "HEAD"].includes(request.method) ? url.searchParams.get("input") : await request.text();
  try {
    return JSON.parse(text || "{}");
  } catch {
    throw new Failure("invalid_input", localize("errors.notJson"), "Send one JSON object.");
  }
}

function requestContext(services: Services, request: Request, signal: AbortSignal): RequestContext {
  const { headers } = request;
  const credentials = { cookie: headers.get("cookie"), authorization: headers.get("authorization") };
  const person = services.sessions.find(credentials);
  return {
    request,
    signal,
    operator: !person && services.access.isOperator(credentials),
    person,
    queryContext: async () => ({
      erp: services.erp,
      catalog: await services.catalog.get(),
      requestOptions: { signal, urgent: true },
      cursors: services.getCursors("screens"),
      rowCap: services.screensRowCap,
      searchLists: services.searchLists.forViewer("screens"),
    }),
  };
}

/** Answers a request that `authorize` has let in. */
export async function serveApi(services: Services, routes: Routes, request: Request): Promise<Response> {
  try {
    const url = new URL(request.url);
    const procedure = findRoute(routes, request.method, url.pathname);
    if (!procedure) return refuseUnknownRoute(routes, request.method, url.pathname);
    const input = await readInput(request, url);
    const answer: unknown = await withDeadline(services.timeLimitMs, request.signal, (signal) =>
      call(procedure, input, { context: requestContext(services, request, signal) }),
    );
    if (!(answer instanceof Response)) return Response.json(answer ?? {}, { headers: { "cache-control": "no-store" } });
    if (request.method !== "HEAD") return answer;
    // An event stream would never end.
    await answer.body?.cancel();
    return new Response(null, answer);
  } catch (thrown) {
    const error = toProblem(thrown);
    return Response.json({ error }, { status: STATUSES[error.kind] ?? 400 });
  }
}
