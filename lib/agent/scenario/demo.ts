import { type Chat, openChat } from "@/lib/agent/model/chat";
import { modelSetup } from "@/lib/agent/model/settings";
import { problemOf } from "@/lib/failure";
import { withDeadline } from "@/lib/odata/deadline";
import type { Runtime } from "@/lib/runtime";
import { checkAgent } from "./checks/agent";
import { checkErp } from "./checks/erp";
import type { CheckId, Finding } from "./checks/finding";
import { checkModel } from "./checks/model";
import { checkVideo } from "./checks/video";
import type { Scenario } from "./format";
import { findScenario, type Gallery, galleryOf } from "./library";
import { createPlayer, type Player } from "./player";
import type { Stage } from "./stage";

/** What a presenter has in a meeting. */
export interface Demo {
  player: Player;
  chat: Chat;
  /** Where the presenter's own scenarios go. */
  ownFolder: string;
  gallery(): Promise<Gallery>;
  find(name: string): Scenario;
  /** Tokens stay, and so do the clients that hold them. On a real tenant it only starts a new run. */
  newMeeting(): Promise<void>;
  check(id: CheckId, signal: AbortSignal): Promise<Finding>;
}

interface DemoSettings {
  shippedFolder: string;
  ownFolder: string;
  variables: Record<string, string | undefined>;
}

const CHECK_MS = 15_000;

async function startAfresh({
  reset,
  budgets,
  mailLocks,
  outbox,
  changeRequests,
}: Stage & Pick<Runtime, "reset">): Promise<void> {
  await reset();
  budgets.clear();
  mailLocks.clear();
  outbox.clear();
  for (const { id, handledAt } of changeRequests.list()) if (!handledAt) changeRequests.mark(id, true);
}

export function openDemo(
  stage: Stage & Pick<Runtime, "reset">,
  { shippedFolder, ownFolder, variables }: DemoSettings,
): Demo {
  const player = createPlayer(stage);
  const model = modelSetup(variables);
  const chat = openChat(stage, model);
  const folders = [shippedFolder, ownFolder];
  const checks: Record<CheckId, (signal: AbortSignal) => Promise<Finding>> = {
    erp: (signal) => checkErp(stage, signal),
    agent: () => checkAgent(stage),
    model: (signal) => checkModel(stage, model, signal),
    video: () => checkVideo(variables),
  };
  return {
    player,
    chat,
    ownFolder,
    gallery: () => galleryOf(stage, folders),
    find: (name) => findScenario(folders, name),
    async newMeeting() {
      await player.stop();
      await chat.clear();
      // On a real tenant budgets guard paid transactions, so tidying the screen must not renew them.
      if (stage.tenancy.kind === "simulator") await startAfresh(stage);
      stage.activity.startRun({ kind: "outside", opensMeeting: true });
    },
    check: (id, signal) =>
      withDeadline(CHECK_MS, signal, checks[id]).catch((error: unknown) => ({
        state: "failed",
        note: "failed",
        detail: problemOf(error).message,
      })),
  };
}
