import { z } from "zod";
import { screenRoute } from "@/app/api/screen-route";
import { readPage } from "@/lib/records/page";
import { fieldList, MAX_LIMIT, orderBy, screenSelectionShape } from "@/lib/records/query-schema";

const input = z.strictObject({
  ...screenSelectionShape,
  fields: fieldList.optional(),
  order_by: orderBy.optional(),
  limit: z.int().min(1).max(MAX_LIMIT),
});

export const GET = screenRoute(input, async (query, { reading }) => readPage(await reading(), query));
