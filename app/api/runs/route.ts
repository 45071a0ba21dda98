import { noInput, screenRoute } from "@/app/api/screen-route";

export const POST = screenRoute(noInput, (_, { activity, changes }) => {
  const run = activity.startRun();
  changes.announce("calls");
  return { run };
});
