import { z } from "zod";
import { screenRoute } from "@/app/api/screen-route";
import { keySchema, placeShape } from "@/lib/catalog/address";
import { readRecord } from "@/lib/records/record";

export const GET = screenRoute(z.strictObject({ ...placeShape, key: keySchema }), async (address, { reading }) => ({
  record: await readRecord(await reading(), address),
}));
