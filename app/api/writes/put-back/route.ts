import { screenRoute } from "@/app/api/screen-route";
import { writeReference } from "@/lib/writes/intent";
import { putBackIntent } from "@/lib/writes/put-back";
import { writeByHand } from "../by-hand";

export const POST = screenRoute(writeReference, ({ id }, context) =>
  writeByHand(context, putBackIntent(context.writes.get(id)), id),
);
