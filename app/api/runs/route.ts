import { noInput, screenRoute } from "@/app/api/screen-route";

export const POST = screenRoute(noInput, (_, { activity }) => ({ run: activity.startRun().id }));
