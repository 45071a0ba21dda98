import { z } from "zod";
import { screenRoute } from "@/app/api/screen-route";

export const GET = screenRoute(z.strictObject({ before: z.int().optional() }), ({ before }, { activity }) =>
  activity.page(before),
);
