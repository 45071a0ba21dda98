import * as z from "zod";
import { defineFeature } from "@/lib/features/define-feature";
import { route } from "@/lib/features/route";
import { readUsage, type UsageNeeds } from "./usage";

const access = "administrator";
const period = z.strictObject({ weeks: z.int().min(1).max(520).default(13) });

/** Who uses the server and how much, from the activity log and the journal. */
export const feature = defineFeature({
  pages: [{ path: "/usage", id: "usage", access }],
  open: (needs: UsageNeeds) => ({
    api: {
      usage: {
        get: route({ access, mcpOnly: true, input: period }).handler(({ input }) => readUsage(needs, input.weeks)),
      },
    },
  }),
});
