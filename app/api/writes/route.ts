import { noInput, screenRoute } from "@/app/api/screen-route";
import { personsIntent } from "@/lib/writes/intent";
import { writeByHand } from "./by-hand";

export const GET = screenRoute(noInput, (_, { writes }) => ({ pending: writes.pending() }));

export const POST = screenRoute(personsIntent, (intent, context) => writeByHand(context, intent));
