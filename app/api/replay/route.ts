import { z } from "zod";
import { screenRoute } from "@/app/api/screen-route";

const replay = z.strictObject({ id: z.string() });

export const GET = screenRoute(replay, ({ id }, { replays }) => replays.get(id));

export const DELETE = screenRoute(replay, ({ id }, { replays }) => replays.remove(id));
