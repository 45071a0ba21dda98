import type { Services } from "@/lib/core/services";
import { personsIntent, writeReference } from "@/lib/core/writes/intent";
import { journalFilter } from "@/lib/core/writes/journal";
import { journalCsv } from "@/lib/core/writes/journal-csv";
import { defineFeature } from "@/lib/features/define-feature";
import { download, route } from "@/lib/features/route";
import { writeByHand } from "./by-hand";

const oneWrite = route({ mcpOnly: true, input: writeReference });
const filtered = route({ access: "viewer", mcpOnly: true, input: journalFilter });

/** A person's writes, and the journal of all writes. */
export const feature = defineFeature({
  pages: [{ path: "/journal", id: "journal" }],
  open: ({ writes, source }: Pick<Services, "writes" | "source">) => ({
    api: {
      journal: { get: filtered.handler(({ input }) => writes.page(input)) },
      "journal/export": {
        get: filtered.handler(({ input }) =>
          download(journalCsv(writes.page, input), "text/csv; charset=utf-8", `journal-${source().today}.csv`),
        ),
      },
      "journal/runs": { get: route({ access: "viewer", mcpOnly: true }).handler(() => ({ runs: writes.runs() })) },
      writes: {
        get: route({ access: "viewer", mcpOnly: true }).handler(() => ({ pending: writes.pending() })),
        post: route({ input: personsIntent }).handler(({ input, context }) => writeByHand(writes, context, input)),
      },
      "writes/look-up": { post: oneWrite.handler(({ input, context }) => writes.follow(input.id, context.signal)) },
      "writes/put-back": { post: oneWrite.handler(({ input }) => writes.putBack(input.id)) },
    },
  }),
});
