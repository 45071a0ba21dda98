import { noInput, screenRoute } from "@/app/api/screen-route";
import { ownTextSchema } from "@/lib/agent/lab/own-text";

export const GET = screenRoute(noInput, async (_, { lab, reading }) => ({
  trial: await lab.ownTexts.current(await reading()),
}));

export const POST = screenRoute(ownTextSchema, async (given, { lab, reading }) =>
  lab.ownTexts.plant(await reading(), given),
);

export const DELETE = screenRoute(noInput, async (_, { lab, reading }) => lab.ownTexts.remove(await reading()));
