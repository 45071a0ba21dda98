import * as z from "zod";
import { Failure } from "@/lib/core/errors/failure";
import type { Services } from "@/lib/core/services";
import { LANGUAGES } from "@/lib/core/text/language";
import { localize } from "@/lib/core/text/localize";
import { defineFeature } from "@/lib/features/define-feature";
import { feature as replayFeature } from "@/lib/features/replay/feature";
import { route } from "@/lib/features/route";
import { type CompanyCopyNeeds, onCompanyCopy, type Venue } from "@/lib/features/scenarios/company-copy";
import { feature as scenariosFeature } from "@/lib/features/scenarios/feature";
import { TOOLS } from "@/mcp/tools";
import { checkDraft, draftSchema, LONGEST_TITLE } from "./check-draft";
import { openOwnScenarios } from "./own-scenarios";
import type { Rehearsal } from "./rehearse";

const named = z.strictObject({ name: z.string() });
const fromRun = z.strictObject({ run: z.string(), title: z.string().trim().min(1).max(LONGEST_TITLE) });
const saving = z.strictObject({ scenario: draftSchema, replaces: named.extend({ revision: z.string() }).optional() });
const rehearsing = z.strictObject({ scenario: draftSchema, language: z.enum(LANGUAGES), retie: z.array(z.int()) });

/** Scenarios without YAML: saved from a run, edited and rehearsed. */
export const feature = defineFeature({
  open(needs: CompanyCopyNeeds & Pick<Services, "business" | "changes">, use) {
    const { scenarioContext, folders, clientFolder } = use(scenariosFeature);
    const { replays } = use(replayFeature);
    const own = openOwnScenarios(folders, clientFolder);
    const abilities = Object.fromEntries(TOOLS.map(({ listing, ability }) => [listing.name, ability]));
    return {
      api: {
        scenario: {
          get: route({ input: named }).handler(({ input }) => ({ ...own.read(input.name), abilities })),
          post: route({ input: saving }).handler(({ input }) => own.save(checkDraft(input.scenario), input.replaces)),
          delete: route({ input: named }).handler(({ input }) => own.remove(input.name)),
        },
        "scenario/from-run": {
          post: route({ input: fromRun }).handler(async ({ input }) => {
            const { scenarioFromRun } = await import("./from-run");
            const recording = replays.get(input.run);
            if (recording.omitted)
              throw new Failure(
                "invalid_input",
                localize("authoring.errors.longRun"),
                "Start a new run, and ask again.",
              );
            const { scenario, leftOut } = scenarioFromRun(recording, input.title, needs.business?.().cast);
            return { ...own.save(checkDraft(scenario)), leftOut };
          }),
        },
        "scenario/rehearse": {
          post: route({ input: rehearsing }).handler(async ({ input: { scenario, ...options }, context }) => {
            const { rehearse } = await import("./rehearse");
            const checked = checkDraft(scenario);
            const work = (venue: Venue): Promise<Rehearsal> =>
              rehearse(venue, checked, { ...options, signal: context.request.signal });
            // A real company has no copy, and a scenario may only read it.
            return needs.business ? onCompanyCopy(needs, checked, work) : work({ context: scenarioContext, replays });
          }),
        },
      },
    };
  },
});
