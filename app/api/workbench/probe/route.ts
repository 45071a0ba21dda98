import { z } from "zod";
import { noInput, screenRoute } from "@/app/api/screen-route";

export const GET = screenRoute(noInput, (_, { workbench }) => workbench.probe.status());

export const POST = screenRoute(
  z.strictObject({ forms: z.array(z.string()).default([]), again: z.boolean().default(false) }),
  (request, { workbench }) => workbench.probe.start(request),
);

export const DELETE = screenRoute(noInput, (_, { workbench }) => workbench.probe.cancel());
