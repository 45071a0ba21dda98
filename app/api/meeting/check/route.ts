import { z } from "zod";
import { screenRoute } from "@/app/api/screen-route";
import { CHECK_IDS } from "@/lib/agent/scenario/checks/finding";

export const POST = screenRoute(z.strictObject({ id: z.enum(CHECK_IDS) }), ({ id }, { demo, request }) =>
  demo.check(id, request.signal),
);
