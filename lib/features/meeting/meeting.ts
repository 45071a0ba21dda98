import type { Env } from "@/lib/core/env/env";
import { toProblem } from "@/lib/core/errors/failure";
import { localizeProblemMessage } from "@/lib/core/errors/localize-problem";
import { withDeadline } from "@/lib/core/odata/deadline";
import type { Services } from "@/lib/core/services";
import type { Chat } from "@/lib/features/chat/chat";
import type { ModelSetup } from "@/lib/features/model/settings";
import type { Player } from "@/lib/features/scenarios/player";
import type { ScenarioContext } from "@/lib/features/scenarios/scenario-context";
import { checkAgent } from "./checks/agent";
import { checkErp } from "./checks/erp";
import type { CheckId, CheckResult } from "./checks/finding";
import { checkModel } from "./checks/model";
import { checkVideo } from "./checks/video";

export interface Meeting {
  /** Tokens stay, and so do the clients that hold them. On a real tenant it only starts a new run. */
  startAfresh(): Promise<void>;
  check(id: CheckId, signal: AbortSignal): Promise<CheckResult>;
}

export interface MeetingNeeds
  extends Pick<
    Services,
    | "source"
    | "targetKind"
    | "activity"
    | "budgets"
    | "mailLocks"
    | "outbox"
    | "changeRequests"
    | "availability"
    | "clients"
  > {
  env: Env;
  /** Restores the demo company. Fails on any other ERP. */
  reset(): Promise<void>;
}

interface Performers {
  scenarioContext: ScenarioContext;
  player: Player;
  chat: Chat;
  model(): ModelSetup;
}

const CHECK_MS = 15_000;
// It answers twice, and may think first or have to be loaded.
const MODEL_CHECK_MS = 90_000;

async function restoreAll({ reset, budgets, mailLocks, outbox, changeRequests }: MeetingNeeds): Promise<void> {
  await reset();
  budgets.clear();
  mailLocks.clear();
  outbox.clear();
  for (const { id, handledAt } of changeRequests.list()) if (!handledAt) changeRequests.mark(id, true);
}

export function openMeeting(needs: MeetingNeeds, { scenarioContext, player, chat, model }: Performers): Meeting {
  const checks: Record<CheckId, (signal: AbortSignal) => Promise<CheckResult>> = {
    erp: (signal) => checkErp({ ...scenarioContext, availability: needs.availability }, signal),
    agent: () => checkAgent({ ...scenarioContext, clients: needs.clients }),
    model: (signal) => checkModel(scenarioContext, model(), signal),
    video: () => checkVideo(needs.env),
  };
  return {
    async startAfresh() {
      await player.stop();
      await chat.clear();
      // On a real tenant budgets guard paid transactions, so tidying the screen must not renew them.
      if (needs.targetKind.kind === "simulator") await restoreAll(needs);
      needs.activity.startRun({ kind: "outside", opensMeeting: true });
    },
    check: (id, signal) =>
      withDeadline(id === "model" ? MODEL_CHECK_MS : CHECK_MS, signal, checks[id]).catch((error: unknown) => ({
        state: "failed",
        note: "failed",
        detail: localizeProblemMessage(toProblem(error)),
      })),
  };
}
