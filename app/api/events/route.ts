import { eventStream } from "@/lib/activity/stream";
import { runtime } from "@/lib/runtime";

export function GET(request: Request): Response {
  const { activity, changes } = runtime();
  const after = request.headers.get("last-event-id") ?? new URL(request.url).searchParams.get("after") ?? "";
  return new Response(eventStream(activity, changes, /^\d+$/.test(after) ? Number(after) : activity.revision()), {
    headers: {
      "content-type": "text/event-stream",
      "cache-control": "no-store, no-transform",
      "x-accel-buffering": "no",
    },
  });
}
