import { z } from "zod";
import { Failure, type FailureKind, problemOf } from "@/lib/failure";
import { parseInput } from "@/lib/input";
import { withDeadline } from "@/lib/odata/deadline";
import type { Reading } from "@/lib/records/reading";
import { type Runtime, runtime } from "@/lib/runtime";

export interface ScreenContext extends Runtime {
  request: Request;
  operator: boolean;
  /** Waits for the catalogue. A person is waiting, so these reads go ahead of agents'. */
  reading(): Promise<Reading>;
}

type Route = (request: Request) => Promise<Response>;

export const noInput = z.strictObject({});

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

async function inputOf(request: Request): Promise<unknown> {
  const text = request.method === "GET" ? new URL(request.url).searchParams.get("input") : await request.text();
  try {
    return JSON.parse(text || "{}");
  } catch {
    throw new Failure("invalid_input", "The input is not JSON.", "Send one JSON object.");
  }
}

/**
 * A route of the screens. A GET takes its input as `?input=JSON`, any other method as its body; the gate has already
 * kept those others for the operator. The answer is JSON, unless `answer` gives a `Response` of its own.
 */
export function screenRoute<Schema extends z.ZodType>(
  schema: Schema,
  answer: (input: z.output<Schema>, context: ScreenContext) => unknown,
): Route {
  return (request) => {
    const services = runtime();
    return withDeadline(services.timeLimitMs, request.signal, async (signal) => {
      const { headers } = request;
      const context: ScreenContext = {
        ...services,
        request,
        operator: services.access.isOperator({
          cookie: headers.get("cookie"),
          authorization: headers.get("authorization"),
        }),
        reading: async () => ({
          erp: services.erp,
          catalog: await services.catalog.get(),
          visit: { signal, urgent: true },
          cursors: services.cursorsOf("screens"),
          rowCap: services.screensRowCap,
        }),
      };
      try {
        const result = await answer(parseInput(schema, await inputOf(request)), context);
        return result instanceof Response
          ? result
          : Response.json(result ?? {}, { headers: { "cache-control": "no-store" } });
      } catch (thrown) {
        const error = problemOf(thrown);
        return Response.json({ error }, { status: STATUSES[error.kind] ?? 400 });
      }
    });
  };
}
