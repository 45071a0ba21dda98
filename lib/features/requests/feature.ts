import * as z from "zod";
import { seesEveryone } from "@/lib/core/activity/shown-to";
import type { Person } from "@/lib/core/auth/person";
import { Failure } from "@/lib/core/errors/failure";
import type { ChangeRequest } from "@/lib/core/policy/change-requests";
import type { Services } from "@/lib/core/services";
import { localize } from "@/lib/core/text/localize";
import { defineFeature } from "@/lib/features/define-feature";
import { route } from "@/lib/features/route";

const handling = z.strictObject({ id: z.int(), handled: z.boolean() });

/** What agents have asked a person to do. */
export const feature = defineFeature({
  pages: [{ path: "/requests", id: "requests", access: ["viewer", "person"] }],
  open({ changeRequests, roles }: Pick<Services, "changeRequests" | "roles">) {
    const list = (viewer?: Person): ChangeRequest[] =>
      changeRequests.list().filter(({ person }) => seesEveryone(roles, viewer) || person === viewer?.id);
    return {
      api: {
        requests: {
          get: route({ access: ["viewer", "person"], mcpOnly: true }).handler(({ context }) => ({
            requests: list(context.person),
          })),
          post: route({ access: "approver", mcpOnly: true, input: handling }).handler(
            ({ input: { id, handled }, context: { person } }) => {
              if (person && !list(person).some((request) => request.id === id))
                throw new Failure("not_found", localize("errors.noSuchNote", { id }), "Reload the page.");
              changeRequests.mark(id, handled);
            },
          ),
        },
      },
    };
  },
});
