import { screenRoute } from "@/app/api/screen-route";
import { writeReference } from "@/lib/writes/intent";

export const POST = screenRoute(writeReference, ({ id }, { writes }) => writes.decline(id));
