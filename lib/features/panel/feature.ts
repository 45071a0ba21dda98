import * as z from "zod";
import type { CallPage } from "@/lib/core/activity/call";
import { callShownTo, eventShownTo, seesEveryone } from "@/lib/core/activity/shown-to";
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

const read = { access: ["viewer", "person"], mcpOnly: true } as const;

/** The activity log, as the side panel reads it. */
export const feature = defineFeature({
  open: ({ activity, changes, roles }: Pick<Services, "activity" | "changes" | "roles">) => ({
    api: {
      events: {
        get: route(read).handler(({ context: { request, person } }) => {
          // Where an `EventSource` begins and resumes, which is not a JSON input.
          const after = request.headers.get("last-event-id") ?? new URL(request.url).searchParams.get("after") ?? "";
          const revision = /^\d+$/.test(after) ? Number(after) : activity.revision();
          const stream = eventStream(activity, changes, revision, (event) => eventShownTo(roles, person, event));
          return new Response(stream, { headers: STREAM_HEADERS });
        }),
      },
      calls: {
        get: route({ ...read, input: z.strictObject({ before: z.int().optional() }) }).handler(
          ({ input, context: { person } }): CallPage => {
            if (seesEveryone(roles, person)) return activity.page(input.before);
            const page = activity.page(input.before, person);
            return {
              ...page,
              calls: page.calls.flatMap((call) => callShownTo(roles, person, call) ?? []),
              entries: [],
            };
          },
        ),
      },
      call: {
        get: route({ ...read, input: z.strictObject({ id: z.int() }) }).handler(({ input, context }) => {
          const logged = activity.detail(input.id);
          const call = logged && callShownTo(roles, context.person, logged);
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
