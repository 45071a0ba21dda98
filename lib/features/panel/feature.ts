import { z } from "zod";
import { eventStream } from "@/lib/core/activity/stream";
import { Failure } from "@/lib/core/errors/failure";
import type { Services } from "@/lib/core/services";
import { localize } from "@/lib/core/text/localize";
import { defineFeature } from "@/lib/features/define-feature";
import { route } from "@/lib/features/route";
import { batchSchema, logReports } from "@/lib/proxy/panel-entries";

const STREAM_HEADERS = {
  "content-type": "text/event-stream",
  "cache-control": "no-store, no-transform",
  "x-accel-buffering": "no",
};

/** The activity log, as the side panel reads it. */
export const feature = defineFeature({
  open: ({ activity, changes }: Pick<Services, "activity" | "changes">) => ({
    api: {
      events: {
        get: route({ access: "viewer", mcpOnly: true }).handler(({ context: { request } }) => {
          const after = request.headers.get("last-event-id") ?? new URL(request.url).searchParams.get("after") ?? "";
          const revision = /^\d+$/.test(after) ? Number(after) : activity.revision();
          return new Response(eventStream(activity, changes, revision), { headers: STREAM_HEADERS });
        }),
      },
      calls: {
        get: route({ access: "viewer", mcpOnly: true, input: z.strictObject({ before: z.int().optional() }) }).handler(
          ({ input }) => activity.page(input.before),
        ),
      },
      call: {
        get: route({ access: "viewer", mcpOnly: true, input: z.strictObject({ id: z.int() }) }).handler(({ input }) => {
          const call = activity.detail(input.id);
          if (!call)
            throw new Failure("not_found", localize("errors.noSuchCall", { id: input.id }), "Reload the page.");
          return call;
        }),
      },
      runs: { post: route().handler(() => ({ run: activity.startRun().id })) },
      proxy: { post: route({ mcpOnly: true, input: batchSchema }).handler(({ input }) => logReports(activity, input)) },
    },
  }),
});
