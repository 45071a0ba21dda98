import type { Env } from "@/lib/core/env/env";
import { defineFeature } from "@/lib/features/define-feature";
import { modelSetup } from "@/lib/features/model/settings";
import { route } from "@/lib/features/route";
import { type ChatNeeds, openChat } from "./chat";
import { chatCommand } from "./chat-state";

/** The panel's chat with a live model. */
export const feature = defineFeature({
  open(needs: ChatNeeds & { env: Env }) {
    const model = modelSetup(needs.env);
    const chat = openChat(needs, model);
    return {
      chat,
      model,
      close: chat.stop,
      api: {
        chat: {
          get: route({ access: "viewer" }).handler(() => chat.state()),
          post: route({ input: chatCommand }).handler(async ({ input: command }) => {
            if (command.action === "ask") chat.ask(command.question, command.role);
            else await chat[command.action]();
            return chat.state();
          }),
        },
      },
    };
  },
});
