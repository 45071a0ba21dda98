import * as z from "zod";
import { textIn } from "@/lib/core/activity/conversation";
import type { Env } from "@/lib/core/env/env";
import type { Services } from "@/lib/core/services";
import { LANGUAGES, type Language } from "@/lib/core/text/language";
import { defineFeature } from "@/lib/features/define-feature";
import { feature as replayFeature } from "@/lib/features/replay/feature";
import type { Recording } from "@/lib/features/replay/recording";
import { route } from "@/lib/features/route";
import { type CompanyCopyNeeds, onCompanyCopy } from "@/lib/features/scenarios/company-copy";
import { feature as scenariosFeature } from "@/lib/features/scenarios/feature";
import type { Scenario } from "@/lib/features/scenarios/format";
import { openQueryContext } from "@/lib/features/scenarios/scenario-context";
import type { PageRun } from "./chart-rows";

const subject = z.union([z.strictObject({ scenario: z.string() }), z.strictObject({ run: z.string() })]);

const pageOrder = z.strictObject({
  of: z.array(subject).min(1).max(50),
  language: z.enum(LANGUAGES),
  masks: z.array(z.string().toUpperCase()),
});

export type PageSubject = z.output<typeof subject>;

/** The page to leave behind, ordered from the screens. */
export const feature = defineFeature({
  open(
    needs: CompanyCopyNeeds & Pick<Services, "profile" | "source" | "erp" | "catalog" | "getCursors"> & { env: Env },
    use,
  ) {
    const { find } = use(scenariosFeature);
    const { replays } = use(replayFeature);

    /** Another company has other rows. */
    function isOfThisCompany({ source }: Recording): boolean {
      const { company, simulated } = needs.source();
      const names = [company, ...Object.values(needs.profile.branding.name ?? {})];
      return simulated && LANGUAGES.some((language) => names.includes(textIn(source.company, language)));
    }

    async function recordAll(subjects: PageSubject[], language: Language, signal: AbortSignal): Promise<PageRun[]> {
      const { recordForPage, withChartRows } = await import("./chart-rows");
      const found = subjects.map((one): Scenario | Recording =>
        "run" in one ? replays.get(one.run) : find(one.scenario),
      );
      const runs: PageRun[] = [];
      for (const one of found) {
        if ("calls" in one)
          runs.push(isOfThisCompany(one) ? await withChartRows(await openQueryContext(needs, signal), one) : one);
        else runs.push(await onCompanyCopy(needs, one, (venue) => recordForPage(venue, one, language, signal)));
      }
      return runs;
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
