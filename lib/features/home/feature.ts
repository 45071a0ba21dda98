import * as z from "zod";
import { Failure } from "@/lib/core/errors/failure";
import type { Services } from "@/lib/core/services";
import { localize } from "@/lib/core/text/localize";
import { defineFeature } from "@/lib/features/define-feature";
import { route } from "@/lib/features/route";
import { listFigures, readFigure } from "./read-figure";

/** Counts and totals of open documents, for programs that read these routes. The home page shows reports. */
export const feature = defineFeature({
  open: ({ catalog, source }: Pick<Services, "catalog" | "source">) => ({
    api: {
      figures: {
        get: route({ access: "viewer" }).handler(async () =>
          listFigures(await catalog.get(), source().today).map(({ id, form, bars }) => ({ id, form, bars })),
        ),
      },
      figure: {
        get: route({ access: "viewer", input: z.strictObject({ id: z.string() }) }).handler(
          async ({ input: { id }, context }) => {
            const queryContext = await context.queryContext();
            const { today } = source();
            const figure = listFigures(queryContext.catalog, today).find((candidate) => candidate.id === id);
            if (!figure)
              throw new Failure("not_found", localize("errors.noSuchFigure", { id }), "Reload the home page.");
            return readFigure(queryContext, figure, today);
          },
        ),
      },
    },
  }),
});
