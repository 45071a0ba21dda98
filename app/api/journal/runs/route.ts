import { noInput, screenRoute } from "@/app/api/screen-route";

export const GET = screenRoute(noInput, (_, { writes }) => ({ runs: writes.runs() }));
