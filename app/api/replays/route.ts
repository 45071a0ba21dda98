import { z } from "zod";
import { screenRoute } from "@/app/api/screen-route";
import { parseRecording } from "@/lib/replay/file";

export const GET = screenRoute(z.strictObject({ before: z.int().optional() }), ({ before }, { replays }) =>
  replays.page(before),
);

export const POST = screenRoute(z.unknown(), (file, { replays }) => ({ id: replays.add(parseRecording(file)) }));
