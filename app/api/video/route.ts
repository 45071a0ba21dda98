import { noInput, screenRoute } from "@/app/api/screen-route";
import { filmOrder } from "@/lib/video/studio";

// A take names files on this machine, and the fields that somebody wants hidden.
export const GET = screenRoute(noInput, (_, { studio, operator }) => ({ take: operator ? studio.take() : undefined }));

export const POST = screenRoute(filmOrder, (order, { studio }) => studio.start(order));

export const DELETE = screenRoute(noInput, (_, { studio }) => studio.discard());
