import { fetchForClient } from "@/components/client/client-state";
import { createApiClient } from "@/lib/server/api-client";

/** The browser could not reach our own server, which is not the same as our server not reaching Priority. */
export class Disconnected extends Error {}

/** Its calls throw `Failure` or `Disconnected`; `ProblemNotice` shows either. */
export const api = createApiClient({ origin: "", send: fetchForClient, unreachable: (path) => new Disconnected(path) });
