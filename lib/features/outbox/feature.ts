import type { Services } from "@/lib/core/services";
import { defineFeature } from "@/lib/features/define-feature";
import { route } from "@/lib/features/route";

/** The mail that `send_email` would have sent. */
export const feature = defineFeature({
  pages: [{ path: "/outbox", id: "outbox" }],
  open: ({ outbox }: Pick<Services, "outbox">) => ({
    api: {
      outbox: {
        get: route({ access: "viewer" }).handler(() => outbox.latest()),
        delete: route().handler(() => outbox.clear()),
      },
    },
  }),
});
