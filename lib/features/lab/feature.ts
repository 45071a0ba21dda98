import { defineFeature } from "@/lib/features/define-feature";
import { route } from "@/lib/features/route";
import { createLabDeps, type LabNeeds } from "./deps";
import { openLab } from "./lab";
import { ownTextSchema } from "./own-text";
import { planSchema } from "./plan";

/** The prompt-injection lab. */
export const feature = defineFeature({
  pages: [{ path: "/lab", id: "lab" }],
  open(needs: Parameters<typeof openLab>[0] & LabNeeds) {
    const { state, start, stop, ownTexts } = openLab(needs, createLabDeps(needs));
    return {
      close: stop,
      api: {
        lab: {
          get: route({ access: "viewer" }).handler(() => state()),
          post: route({ input: planSchema }).handler(({ input }) => start(input)),
          delete: route().handler(() => stop()),
        },
        "lab/own-text": {
          get: route({ access: "viewer" }).handler(async ({ context }) => ({
            trial: await ownTexts.current(await context.queryContext()),
          })),
          post: route({ input: ownTextSchema }).handler(async ({ input, context }) =>
            ownTexts.plant(await context.queryContext(), input),
          ),
          delete: route().handler(async ({ context }) => ownTexts.remove(await context.queryContext())),
        },
      },
    };
  },
});
