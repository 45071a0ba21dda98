import { z } from "zod";
import { screenRoute } from "@/app/api/screen-route";
import { editsSchema } from "@/lib/replay/edits";

export const POST = screenRoute(z.strictObject({ id: z.string(), edits: editsSchema }), ({ id, edits }, { replays }) =>
  replays.edit(id, edits),
);
