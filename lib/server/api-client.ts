import { createORPCClient } from "@orpc/client";
import type { RouterClient } from "@orpc/server";
import { Failure } from "@/lib/core/errors/failure";
import type { Api } from "./features";

/** The API as its callers see it: `api["journal/runs"].get()` asks for `GET /api/journal/runs`. */
export type ApiClient = RouterClient<Api>;

interface Link {
  /** Empty in a browser. */
  origin: string;
  headers?: Record<string, string>;
  send?(address: string, init: RequestInit): Promise<Response>;
  /** The error to throw when the app does not answer at all, or not with JSON. */
  unreachable(path: string, status?: number): Error;
}

// Taken before Next replaces it with a version that caches.
const { fetch } = globalThis;

/** For a route that is not called through the client, such as the event stream. */
export function routePath(address: keyof Api): string {
  return addressWithInput(address, undefined);
}

function addressWithInput(address: string, input: unknown): string {
  return `/api/${address}${input === undefined ? "" : `?${new URLSearchParams({ input: JSON.stringify(input) })}`}`;
}

type Downloads = {
  [Address in keyof ApiClient]: ApiClient[Address] extends { get(input: infer Input): Promise<Response> }
    ? [address: Address, input: Input]
    : never;
}[keyof ApiClient];

/** The address of a route that answers with a file, for a link. */
export function downloadAddress(...[address, input]: Downloads): string {
  return addressWithInput(address, input);
}

/** Each call gives the route's JSON, or throws its `Failure`. */
export function createApiClient({ origin, headers, send = fetch, unreachable }: Link): ApiClient {
  return createORPCClient({
    async call([address = "", method = ""], input, { signal }) {
      const isGet = method === "get";
      const path = addressWithInput(address, isGet ? input : undefined);
      const response = await send(origin + path, {
        method: method.toUpperCase(),
        headers: isGet ? headers : { ...headers, "content-type": "application/json" },
        body: isGet ? undefined : JSON.stringify(input ?? {}),
        signal,
      }).catch((error: Error) => {
        throw error.name === "AbortError" ? error : unreachable(path);
      });
      // A tunnel or proxy answers for a server that is gone with a page of its own.
      if (!response.headers.get("content-type")?.includes("json")) throw unreachable(path, response.status);
      const body = await response.json();
      if (response.ok) return body;
      throw Failure.from(body.error);
    },
  });
}
