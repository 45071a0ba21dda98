import { readFile } from "node:fs/promises";
import * as z from "zod";
import { readEnv } from "@/lib/core/env/env";
import { Failure } from "@/lib/core/errors/failure";
import { localize } from "@/lib/core/text/localize";
import { defineFeature } from "@/lib/features/define-feature";
import { feature as replayFeature } from "@/lib/features/replay/feature";
import { download, route } from "@/lib/features/route";
import { feature as scenariosFeature } from "@/lib/features/scenarios/feature";
import { filmOrder } from "./film-order";
import { readSpeechSettings } from "./speech-settings";
import { openVideoService, type VideoNeeds } from "./video-service";

const part = z.strictObject({ part: z.enum(["file", "subtitles"]) });

/** Films of scenarios and runs, ordered from the screens. */
export const feature = defineFeature({
  open(needs: VideoNeeds, use) {
    const videoService = openVideoService(needs, {
      scenario: use(scenariosFeature).find,
      run: use(replayFeature).replays.get,
    });
    return {
      close: videoService.discard,
      api: {
        video: {
          // A take names files on this machine, and the fields that somebody wants hidden.
          get: route({ access: "viewer" }).handler(({ context }) => ({
            take: context.operator ? videoService.take() : undefined,
          })),
          post: route({ input: filmOrder }).handler(({ input }) => videoService.start(input)),
          delete: route().handler(() => videoService.discard()),
        },
        "video/speech": {
          get: route().handler(() => ({ host: new URL(readSpeechSettings(readEnv()).url).host })),
        },
        "video/file": {
          // As above, a viewer is answered as if there were no film. That 404 is released.
          get: route({ access: "viewer", input: part }).handler(async ({ input, context }) => {
            const take = context.operator ? videoService.take() : undefined;
            if (take?.state !== "ready")
              throw new Failure("not_found", localize("errors.noVideo"), "The operator can record one.");
            return download(await readFile(take.report[input.part]), "application/octet-stream");
          }),
        },
      },
    };
  },
});
