import { noInput, screenRoute } from "@/app/api/screen-route";

export const POST = screenRoute(noInput, async (_, { demo, source }) => {
  await demo.newMeeting();
  return source();
});
