import { z } from "zod";
import { screenRoute } from "@/app/api/screen-route";
import { placeShape } from "@/lib/catalog/address";
import { formAt } from "@/lib/catalog/locate";
import { lookupsOf } from "@/lib/catalog/lookups";

export const GET = screenRoute(z.strictObject(placeShape), async (place, context) => {
  const catalog = await context.catalog.get();
  return lookupsOf(catalog, formAt(catalog, place));
});
