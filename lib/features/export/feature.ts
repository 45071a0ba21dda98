import * as z from "zod";
import type { Env } from "@/lib/core/env/env";
import type { Services } from "@/lib/core/services";
import { LANGUAGES, type Language } from "@/lib/core/text/language";
import { defineFeature } from "@/lib/features/define-feature";
import { feature as replayFeature } from "@/lib/features/replay/feature";
import type { Recording } from "@/lib/features/replay/recording";
import { route } from "@/lib/features/route";
import { type CopyNeeds, onCompanyCopy, recordScenario } from "@/lib/features/scenarios/company-copy";
import { feature as scenariosFeature } from "@/lib/features/scenarios/feature";
import type { Scenario } from "@/lib/features/scenarios/format";

const subject = z.union([z.strictObject({ scenario: z.string() }), z.strictObject({ run: z.string() })]);

const pageOrder = z.strictObject({
  of: z.array(subject).min(1).max(50),
  language: z.enum(LANGUAGES),
  masks: z.array(z.string().toUpperCase()),
});

export type PageSubject = z.output<typeof subject>;

/** The page to leave behind, ordered from the screens. */
export const feature = defineFeature({
  open(needs: CopyNeeds & Pick<Services, "profile"> & { env: Env }, use) {
    const { find } = use(scenariosFeature);
    const { replays } = use(replayFeature);

    async function recordAll(subjects: PageSubject[], language: Language, signal: AbortSignal): Promise<Recording[]> {
      const found = subjects.map((one): Scenario | Recording =>
        "run" in one ? replays.get(one.run) : find(one.scenario),
      );
      const recordings: Recording[] = [];
      for (const one of found) {
        if ("calls" in one) recordings.push(one);
        else recordings.push(await onCompanyCopy(needs, one, (venue) => recordScenario(venue, one, language, signal)));
      }
      return recordings;
    }

    return {
      api: {
        export: {
          post: route({ input: pageOrder }).handler(async ({ input: { of, language, masks }, context }) => {
            const [{ exportPage }, { listSecrets }] = await Promise.all([
              import("./export-page"),
              import("./redactor"),
            ]);
            const { branding, presenter } = needs.profile;
            const recordings = await recordAll(of, language, context.request.signal);
            return exportPage(recordings, { language, masks, branding, presenter, secrets: listSecrets(needs.env) });
          }),
        },
      },
    };
  },
});
