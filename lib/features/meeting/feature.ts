import { z } from "zod";
import { feature as chatFeature } from "@/lib/features/chat/feature";
import { defineFeature } from "@/lib/features/define-feature";
import { route } from "@/lib/features/route";
import { feature as scenariosFeature } from "@/lib/features/scenarios/feature";
import { CHECK_IDS } from "./checks/finding";
import { type MeetingNeeds, openMeeting } from "./meeting";

/** Getting ready for a meeting: the checks before it, and a fresh company. */
export const feature = defineFeature({
  open(needs: MeetingNeeds, use) {
    const { source, reset } = needs;
    const meeting = openMeeting(needs, { ...use(scenariosFeature), ...use(chatFeature) });
    return {
      api: {
        meeting: { post: route().handler(() => meeting.startAfresh().then(source)) },
        "meeting/check": {
          post: route({ input: z.strictObject({ id: z.enum(CHECK_IDS) }) }).handler(({ input, context }) =>
            meeting.check(input.id, context.request.signal),
          ),
        },
        reset: { post: route().handler(() => reset().then(source)) },
      },
    };
  },
});
