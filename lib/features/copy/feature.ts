import type { Services } from "@/lib/core/services";
import { defineFeature } from "@/lib/features/define-feature";
import { route } from "@/lib/features/route";

const managed = { access: "administrator", mcpOnly: true } as const;

/** What the local copy holds, and the way to refresh or erase it. */
export const feature = defineFeature({
  pages: [{ path: "/copy", id: "copy", access: "administrator" }],
  open: ({ copy }: Pick<Services, "copy">) => ({
    api: {
      copy: {
        get: route(managed).handler(async () => ({ copy: await copy?.status() })),
        // A first fill takes many minutes, and the status tells how it goes.
        post: route(managed).handler(() => void copy?.refresh().catch(() => undefined)),
        delete: route(managed).handler(() => copy?.erase(true)),
      },
    },
  }),
});
