import * as z from "zod";
import type { Services } from "@/lib/core/services";
import { defineFeature } from "@/lib/features/define-feature";
import { route } from "@/lib/features/route";

const asked = z.strictObject({ name: z.string(), params: z.record(z.string(), z.string()).default({}) });
const run = asked.extend({ cursor: z.string().optional(), fresh: z.boolean().optional() });

const toId = ({ name, params }: z.output<typeof asked>): string => JSON.stringify([name, params]);

/** Reports that a person runs by hand. */
export const feature = defineFeature({
  pages: [{ path: "/reports", id: "reports" }],
  open({ analysis, catalog, copy }: Pick<Services, "analysis" | "copy" | "catalog">) {
    const rowsRead = new Map<string, number>();
    return {
      api: {
        reports: {
          get: route({ access: "viewer" }).handler(async () => ({
            reports: analysis.list(await catalog.get()).reports,
          })),
        },
        report: {
          get: route({ access: "viewer", input: run }).handler(async ({ input: { fresh, ...request }, context }) => {
            if (fresh) {
              analysis.dropTables();
              copy?.markBehind();
            }
            const onProgress = (count: number): void => void rowsRead.set(toId(request), count);
            try {
              return (await analysis.runReport({ ...(await context.queryContext()), onProgress }, request)).result;
            } finally {
              rowsRead.delete(toId(request));
            }
          }),
        },
        "report/progress": {
          get: route({ access: "viewer", input: asked }).handler(({ input }) => ({
            rowsRead: rowsRead.get(toId(input)) ?? 0,
          })),
        },
      },
    };
  },
});
