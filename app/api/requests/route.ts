import { z } from "zod";
import { noInput, screenRoute } from "@/app/api/screen-route";

export const GET = screenRoute(noInput, (_, { changeRequests }) => ({ requests: changeRequests.list() }));

export const POST = screenRoute(
  z.strictObject({ id: z.int(), handled: z.boolean() }),
  ({ id, handled }, { changeRequests }) => changeRequests.mark(id, handled),
);
