import { z } from "zod";
import type { Services } from "@/lib/core/services";
import { defineFeature } from "@/lib/features/define-feature";
import { route } from "@/lib/features/route";

/** What agents have asked a person to do. */
export const feature = defineFeature({
  pages: [{ path: "/requests", id: "requests" }],
  open: ({ changeRequests }: Pick<Services, "changeRequests">) => ({
    api: {
      requests: {
        get: route({ access: "viewer", mcpOnly: true }).handler(() => ({ requests: changeRequests.list() })),
        post: route({ mcpOnly: true, input: z.strictObject({ id: z.int(), handled: z.boolean() }) }).handler(
          ({ input }) => changeRequests.mark(input.id, input.handled),
        ),
      },
    },
  }),
});
