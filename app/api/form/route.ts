import { z } from "zod";
import { screenRoute } from "@/app/api/screen-route";
import { placeShape } from "@/lib/catalog/address";
import { formAt } from "@/lib/catalog/locate";

export const GET = screenRoute(z.strictObject(placeShape), async (place, { catalog }) =>
  formAt(await catalog.get(), place),
);
