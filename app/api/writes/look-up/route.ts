import { screenRoute } from "@/app/api/screen-route";
import { writeReference } from "@/lib/writes/intent";

export const POST = screenRoute(writeReference, async ({ id }, { writes, reading }) =>
  writes.follow(id, (await reading()).visit.signal),
);
