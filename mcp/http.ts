import { followWrites } from "./pipeline/write-calls";
import type { McpNeeds, ServeMcp } from "./streamable-http";

/** The SDK is a sixth of the server's code, so it is loaded by the first request, and not before the first screen. */
export function createMcpRoute(services: McpNeeds): ServeMcp {
  followWrites(services);
  let loading: Promise<ServeMcp> | undefined;
  return async (request, tokenInPath) => {
    loading ??= import("./streamable-http").then(({ createStreamableHttp }) => createStreamableHttp(services));
    return (await loading)(request, tokenInPath).catch((error: NodeJS.ErrnoException) => {
      // A client that leaves in the middle of its request is no fault of ours, and Next would log it as one.
      if (error.code !== "ECONNRESET") throw error;
      return new Response(null, { status: 400 });
    });
  };
}
