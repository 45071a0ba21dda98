import { join } from "node:path";
import * as z from "zod";
import { Failure } from "@/lib/core/errors/failure";
import { LANGUAGES } from "@/lib/core/text/language";
import { localize } from "@/lib/core/text/localize";
import { feature as chatFeature } from "@/lib/features/chat/feature";
import { defineFeature } from "@/lib/features/define-feature";
import { route } from "@/lib/features/route";
import { feature as scenariosFeature } from "@/lib/features/scenarios/feature";
import { checkPlayable } from "@/lib/features/scenarios/play";
import { agendaSchema } from "./agenda";
import { openAgendas } from "./agendas";
import { CHECK_IDS } from "./checks/finding";
import { type MeetingNeeds, openMeeting } from "./meeting";

const named = z.strictObject({ name: z.string() });
const saving = z.strictObject({ agenda: agendaSchema, replaces: named.extend({ revision: z.string() }).optional() });
const playing = named.extend({ from: z.int().min(0).default(0), language: z.enum(LANGUAGES) });

/** Getting ready for a meeting: its list of scenarios, the checks before it, and a fresh company. */
export const feature = defineFeature({
  open(needs: MeetingNeeds & { clientDir: string }, use) {
    const { source, reset } = needs;
    const meeting = openMeeting(needs, { ...use(scenariosFeature), ...use(chatFeature) });
    const { scenarioContext, player, find } = use(scenariosFeature);
    const agendas = openAgendas(join(needs.clientDir, "meetings"));

    async function play({ name, from: index, language }: z.output<typeof playing>): Promise<void> {
      const scenarios = agendas.read(name).agenda.scenarios.map(({ scenario }) => find(scenario));
      // What cannot be played is found out now, and not between two scenarios.
      for (const scenario of scenarios) checkPlayable(scenarioContext, scenario);
      const first = scenarios[index];
      if (!first) throw new Failure("not_found", localize("meetings.noSuchPlace"), "Start it from its beginning.");
      await player.start(first, { language, paused: true, meeting: { name, scenarios, index } });
    }

    return {
      api: {
        meetings: {
          get: route().handler(() => agendas.list()),
          post: route({ input: saving }).handler(({ input }) => {
            scenarioContext.changes.announce("meetings");
            return agendas.save(input.agenda, input.replaces);
          }),
          delete: route({ input: named }).handler(({ input }) => agendas.remove(input.name)),
        },
        "meetings/play": { post: route({ input: playing }).handler(({ input }) => play(input)) },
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
