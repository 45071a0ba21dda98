import { type AnyProcedure, os, type ProcedureBuilderWithInput, type Schema, type } from "@orpc/server";
import * as z from "zod";
import type { Audiences } from "@/lib/core/auth/audience";
import type { Person } from "@/lib/core/auth/person";
import { parseInput } from "@/lib/core/input/parse-input";
import type { QueryContext } from "@/lib/core/records/query-context";

/** Who may call a route, and where it is served. What is left out is closed. */
export interface RoutePolicy {
  /** One, or a list such as `["viewer", "person"]`. By default the operator alone. */
  access?: Audiences;
  /** Whether `--mcp-only` serves it. */
  mcpOnly?: boolean;
  /** It may close the open client. Any other request that is under way then is cut off. */
  switchesClient?: boolean;
}

/** What a handler knows of the request that it answers. */
export interface RequestContext {
  request: Request;
  operator: boolean;
  /** Who has signed in by name. They are not the operator, and may be shown only what their role may see. */
  person?: Person;
  /** Aborts when the caller leaves, or the time limit passes. */
  signal: AbortSignal;
  /** Waits for the catalogue. A person is waiting, so these reads go ahead of agents'. */
  queryContext(): Promise<QueryContext>;
}

export const METHODS = ["get", "post", "delete"] as const;

/** Routes by their address under `/api/`, and then by method. */
export type Routes = Record<string, Partial<Record<(typeof METHODS)[number], AnyProcedure>>>;

const noInput = z.strictObject({}).optional();

type Handlers<Input extends z.ZodType> = Pick<
  ProcedureBuilderWithInput<
    RequestContext,
    RequestContext,
    Schema<z.input<Input>, z.output<Input>>,
    Schema<unknown, unknown>,
    Record<never, never>,
    RoutePolicy
  >,
  "handler"
>;

/** Declares a route of the API. Its handler answers with JSON, or with a `Response` of its own. */
export function route<Input extends z.ZodType = typeof noInput>({
  input,
  ...policy
}: RoutePolicy & { input?: Input } = {}): Handlers<Input> {
  const schema: z.ZodType = input ?? noInput.unwrap();
  const parse = (given: unknown): z.output<Input> => parseInput(schema, given) as z.output<Input>;
  return os.$context<RequestContext>().$meta<RoutePolicy>(policy).input(type<z.input<Input>, z.output<Input>>(parse));
}

/** An answer that the browser saves as a file. */
export function download(body: BodyInit, type: string, name?: string): Response {
  const headers = new Headers({ "content-type": type, "cache-control": "no-store" });
  if (name) headers.set("content-disposition", `attachment; filename="${encodeURIComponent(name)}"`);
  return new Response(body, { headers });
}
