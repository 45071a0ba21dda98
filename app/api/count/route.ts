import { z } from "zod";
import { screenRoute } from "@/app/api/screen-route";
import { count } from "@/lib/records/aggregate";
import { screenSelectionShape } from "@/lib/records/query-schema";

export const GET = screenRoute(z.strictObject(screenSelectionShape), async (selection, { reading }) =>
  count(await reading(), selection),
);
