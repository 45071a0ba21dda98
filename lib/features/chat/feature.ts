import type { Env } from "@/lib/core/env/env";
import { defineFeature } from "@/lib/features/define-feature";
import { openSavedModel, typedModel } from "@/lib/features/model/saved-model";
import { route } from "@/lib/features/route";
import { type ChatNeeds, openChat } from "./chat";
import { chatCommand } from "./chat-state";

/** The panel's chat with a live model. */
export const feature = defineFeature({
  open(needs: ChatNeeds & { env: Env; modelFile: string }) {
    const saved = openSavedModel(needs.modelFile, needs.env);
    const chat = openChat(needs, saved.setup);

    /** What one server was told is not sent on to another. */
    async function startOver(): Promise<void> {
      await chat.clear();
      needs.changes.announce("chat", "lab");
    }

    return {
      chat,
      model: saved.setup,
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
        "chat/model": {
          get: route().handler(() => ({ saved: saved.shown() })),
          post: route({ input: typedModel }).handler(({ input }) => {
            saved.save(input);
            return startOver();
          }),
          delete: route().handler(() => {
            saved.remove();
            return startOver();
          }),
        },
      },
    };
  },
});
