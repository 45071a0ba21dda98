import { createApiClient } from "@/lib/server/api-client";

/** The browser could not reach our own server, which is not the same as our server not reaching Priority. */
export class Disconnected extends Error {}

/** Its calls throw `Failure` or `Disconnected`; `ProblemNotice` shows either. */
export const api = createApiClient({ origin: "", unreachable: (path) => new Disconnected(path) });
