import { noInput, screenRoute } from "@/app/api/screen-route";

export const POST = screenRoute(noInput, async (_, { reset, source }) => {
  await reset();
  return source();
});
