import * as z from "zod";
import { defineFeature } from "@/lib/features/define-feature";
import { download, route } from "@/lib/features/route";
import { editsSchema } from "./edits";
import { parseRecording } from "./file";
import type { LoggedRunsNeeds } from "./logged-runs";
import { openReplays } from "./replays";

const oneRun = z.strictObject({ id: z.string() });

/** Runs as recordings: listed, replayed, edited, exported and imported. */
export const feature = defineFeature({
  pages: [{ path: "/runs", id: "runs" }],
  open(needs: LoggedRunsNeeds) {
    const replays = openReplays(needs);
    return {
      replays,
      api: {
        replays: {
          get: route({ access: "viewer", input: z.strictObject({ before: z.int().optional() }) }).handler(({ input }) =>
            replays.page(input.before),
          ),
          post: route({ input: z.unknown() }).handler(({ input }) => ({ id: replays.add(parseRecording(input)) })),
        },
        replay: {
          get: route({ access: "viewer", input: oneRun }).handler(({ input }) => replays.get(input.id)),
          delete: route({ input: oneRun }).handler(({ input }) => replays.remove(input.id)),
        },
        "replay/edits": {
          post: route({ input: oneRun.extend({ edits: editsSchema }) }).handler(({ input }) =>
            replays.edit(input.id, input.edits),
          ),
        },
        "replay/file": {
          get: route({ access: "viewer", input: oneRun }).handler(({ input: { id } }) => {
            const recording = replays.get(id);
            const day = new Date(recording.run.startedAt).toLocaleDateString("sv");
            return download(JSON.stringify(recording), "application/json", `run-${id}-${day}.json`);
          }),
        },
      },
    };
  },
});
