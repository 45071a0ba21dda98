import { z } from "zod";
import { screenRoute } from "@/app/api/screen-route";

export const GET = screenRoute(z.strictObject({ id: z.string() }), ({ id }, { replays }) => {
  const recording = replays.get(id);
  const day = new Date(recording.run.startedAt).toLocaleDateString("sv");
  return Response.json(recording, {
    headers: { "content-disposition": `attachment; filename="run-${id}-${day}.json"`, "cache-control": "no-store" },
  });
});
