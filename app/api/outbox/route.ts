import { noInput, screenRoute } from "@/app/api/screen-route";

export const GET = screenRoute(noInput, (_, { outbox }) => outbox.latest());

export const DELETE = screenRoute(noInput, (_, { outbox }) => outbox.clear());
