import { noInput, screenRoute } from "@/app/api/screen-route";
import { playerCommand } from "@/lib/agent/scenario/player-state";

export const GET = screenRoute(noInput, (_, { demo }) => demo.player.state());

export const POST = screenRoute(playerCommand, async (command, { demo: { player, find } }) => {
  if (command.action === "start") await player.start(find(command.scenario), command);
  else if (command.action === "speed") player.setSpeed(command.speed);
  else if (command.action === "play" || command.action === "pause") player.setPaused(command.action === "pause");
  else await player[command.action]();
  return player.state();
});
