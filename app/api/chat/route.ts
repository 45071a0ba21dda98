import { noInput, screenRoute } from "@/app/api/screen-route";
import { chatCommand } from "@/lib/agent/model/chat-state";

export const GET = screenRoute(noInput, (_, { demo }) => demo.chat.state());

export const POST = screenRoute(chatCommand, async (command, { demo: { chat } }) => {
  if (command.action === "ask") chat.ask(command.question, command.role);
  else await chat[command.action]();
  return chat.state();
});
