import { z } from "zod";
import { screenRoute } from "@/app/api/screen-route";
import type { FormSummary } from "@/lib/catalog/form";

export const GET = screenRoute(
  z.strictObject({ query: z.string().default("") }),
  async ({ query }, { catalog, availability }) => {
    const { search } = await catalog.get();
    return {
      forms: search(query).map((found): FormSummary => ({ ...found, availability: availability.of(found.form) })),
    };
  },
);
