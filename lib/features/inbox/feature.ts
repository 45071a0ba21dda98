import * as z from "zod";
import { writeReference } from "@/lib/core/writes/intent";
import { INBOX_PATH } from "@/lib/core/writes/link";
import { defineFeature } from "@/lib/features/define-feature";
import { route } from "@/lib/features/route";
import { decide, decideSeveral, type InboxNeeds, readInbox } from "./inbox";
import { LONGEST_REASON, MOST_KEPT } from "./limits";
import { type NotifierNeeds, startNotifier } from "./notifier";

const READERS = ["viewer", "person"] as const;
const reason = z.string().trim().max(LONGEST_REASON).optional();
const shown = z.strictObject({ also: z.array(z.string()).max(MOST_KEPT).default([]) });
const several = z.strictObject({ ids: z.array(z.string()).min(1).max(1000), approved: z.boolean(), reason });
const one = route({ access: "approver", mcpOnly: true, input: writeReference.extend({ reason }) });

/** The writes that wait for a person, the decisions on them, and the word that one waits. */
export const feature = defineFeature({
  pages: [{ path: INBOX_PATH, id: "inbox", access: READERS }],
  open(needs: InboxNeeds & NotifierNeeds) {
    const { notifyUrl } = needs.profile.approval;
    const notifier = notifyUrl ? startNotifier(needs, notifyUrl) : undefined;
    return {
      api: {
        inbox: {
          get: route({ access: READERS, mcpOnly: true, input: shown }).handler(async ({ input, context }) => {
            const inbox = await readInbox(needs, context, input.also);
            return { ...inbox, notifyTrouble: inbox.mayDecide ? notifier?.trouble() : undefined };
          }),
        },
        "inbox/decide": {
          post: route({ access: "approver", mcpOnly: true, input: several }).handler(({ input, context }) =>
            decideSeveral(needs, context, input),
          ),
        },
        "writes/approve": {
          post: one.handler(({ input, context }) => decide(needs, context, input.id, { ...input, approved: true })),
        },
        "writes/decline": {
          post: one.handler(({ input, context }) => decide(needs, context, input.id, { ...input, approved: false })),
        },
      },
      close: notifier?.close,
    };
  },
});
