import { fetchForClient } from "@/components/client/client-state";
import { Disconnected } from "@/lib/core/errors/disconnected";
import { createApiClient } from "@/lib/server/api-client";

/** Its calls throw `Failure` or `Disconnected`; `ProblemNotice` shows either. */
export const api = createApiClient({ origin: "", send: fetchForClient, unreachable: (path) => new Disconnected(path) });
