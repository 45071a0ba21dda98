import { Failure } from "@/lib/core/errors/failure";
import type { Services } from "@/lib/core/services";
import { localize } from "@/lib/core/text/localize";
import type { AgentHost } from "@/lib/features/agents/connect";
import { createAgentPool } from "@/lib/features/agents/pool";
import type { ModelSetup } from "@/lib/features/model/settings";
import { CHAT, type ChatState } from "./chat-state";
import { type Conversation, openConversation } from "./conversation";

/** The one chat with the live model. It is held on the server, so that every browser sees the same. */
export interface Chat {
  state(): ChatState;
  /** Returns at once; the answer comes through the log. Another role than the last starts a new conversation. */
  ask(question: string, role: string): void;
  /** Goes on from where the model's server failed. No call is made twice. */
  retry(): void;
  stop(): Promise<void>;
  /** Ends the conversation, as the start of any other run does. */
  clear(): Promise<void>;
}

export type ChatNeeds = AgentHost & Pick<Services, "activity" | "roles" | "writes" | "changes">;

export function openChat(needs: ChatNeeds, getSetup: () => ModelSetup): Chat {
  const { activity, roles, writes } = needs;
  // Budgets and the mail lock belong to a token, so a role keeps its token from one conversation to the next.
  const agents = createAgentPool(needs, { holder: CHAT, client: "Showroom chat" });
  let current: Conversation | undefined;

  async function clear(): Promise<void> {
    const leaving = current;
    if (!leaving) return;
    current = undefined;
    await leaving.stop();
    activity.endRun(leaving.run);
  }

  activity.listen(() => {
    if (current && current.run !== activity.run().id) void clear();
  });
  writes.watch((write) => current?.notice(write));

  return {
    state() {
      const setup = getSetup();
      if (setup.state !== "set") return setup;
      const { name, url } = setup.settings;
      return {
        state: "set",
        model: name,
        host: new URL(url).host,
        roles: [...roles.keys()],
        conversation: current?.state(),
      };
    },
    ask(question, role) {
      const setup = getSetup();
      if (setup.state !== "set")
        throw new Failure("unsupported", localize("errors.noModel"), "Choose one at the foot of the panel.");
      if (!roles.has(role))
        throw new Failure(
          "invalid_input",
          localize("errors.noRole", { role }),
          `The roles are ${[...roles.keys()].join(", ")}.`,
        );
      // What was read under one role must not reach another, which may see less, or may send mail.
      if (current?.role !== role)
        current = openConversation(needs, { settings: setup.settings, role, agent: () => agents.get({ role }) });
      current.ask(question);
    },
    retry: () => current?.retry(),
    stop: async () => current?.stop(),
    clear,
  };
}
