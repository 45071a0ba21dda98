import { seesEveryone } from "@/lib/core/activity/shown-to";
import type { Services } from "@/lib/core/services";
import { personsIntent, writeReference } from "@/lib/core/writes/intent";
import { journalFilter } from "@/lib/core/writes/journal";
import { journalCsv } from "@/lib/core/writes/journal-csv";
import { defineFeature } from "@/lib/features/define-feature";
import { download, type RequestContext, route } from "@/lib/features/route";
import { writeByHand } from "./by-hand";
import { type JournalNeeds, journalShownTo } from "./shown-journal";

const oneWrite = route({ mcpOnly: true, input: writeReference });
const read = { access: ["viewer", "person"], mcpOnly: true } as const;
const filtered = route({ ...read, input: journalFilter });

/** A person's writes, and the journal of all writes. */
export const feature = defineFeature({
  pages: [{ path: "/journal", id: "journal", access: read.access }],
  open({ writes, source, catalog, profile, roles }: JournalNeeds & Pick<Services, "source">) {
    const shown = ({ person }: RequestContext): ReturnType<typeof journalShownTo> =>
      journalShownTo({ writes, catalog, profile, roles }, person);
    return {
      api: {
        journal: { get: filtered.handler(async ({ input, context }) => (await shown(context)).page(input)) },
        "journal/export": {
          get: filtered.handler(async ({ input, context }) =>
            download(
              journalCsv((await shown(context)).page, input),
              "text/csv; charset=utf-8",
              `journal-${source().today}.csv`,
            ),
          ),
        },
        "journal/runs": {
          get: route(read).handler(({ context }) => ({
            runs: seesEveryone(roles, context.person) ? writes.runs() : [],
          })),
        },
        writes: {
          get: route(read).handler(async ({ context }) => ({ pending: (await shown(context)).pending() })),
          post: route({ input: personsIntent }).handler(({ input, context }) => writeByHand(writes, context, input)),
        },
        "writes/look-up": { post: oneWrite.handler(({ input, context }) => writes.follow(input.id, context.signal)) },
        "writes/put-back": { post: oneWrite.handler(({ input }) => writes.putBack(input.id)) },
      },
    };
  },
});
