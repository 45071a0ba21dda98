import * as z from "zod";
import type { Env } from "@/lib/core/env/env";
import { LANGUAGES } from "@/lib/core/text/language";
import { defineFeature } from "@/lib/features/define-feature";
import { feature as diagnosticsFeature } from "@/lib/features/diagnostics/feature";
import { feature as replayFeature } from "@/lib/features/replay/feature";
import { parseRecording } from "@/lib/features/replay/file";
import { route } from "@/lib/features/route";
import { chooseRuns, MOST_RUNS } from "./choose-runs";
import { type FactsNeeds, gatherFacts } from "./facts";

const order = z.strictObject({
  language: z.enum(LANGUAGES).optional(),
  /** Each a run's id, or a recording. By default the newest runs of the log. */
  runs: z.array(z.unknown()).max(MOST_RUNS).optional(),
});

/** A proposal for a pilot, as a Word file. */
export const feature = defineFeature({
  pages: [{ path: "/proposal", id: "proposal", access: "operator" }],
  open(needs: FactsNeeds & { env: Env }, use) {
    const { replays } = use(replayFeature);
    const { doctor } = use(diagnosticsFeature);
    return {
      api: {
        proposal: {
          post: route({ input: order }).handler(async ({ input, context: { signal } }) => {
            const { language = needs.profile.branding.language, runs = chooseRuns(replays.page().runs) } = input;
            const recordings = runs.map((run) => (typeof run === "string" ? replays.get(run) : parseRecording(run)));
            const facts = await gatherFacts(needs, recordings, doctor.state().report);
            const { makeProposal } = await import("./make-proposal");
            return makeProposal(facts, { language, env: needs.env, signal });
          }),
        },
      },
    };
  },
});
