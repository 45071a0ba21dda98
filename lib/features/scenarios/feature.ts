import { join } from "node:path";
import { defineFeature } from "@/lib/features/define-feature";
import { route } from "@/lib/features/route";
import { withConverters } from "./company-copy";
import type { Scenario } from "./format";
import { findScenario, type Gallery, readGallery, SHIPPED_SCENARIOS } from "./library";
import { createPlayer } from "./player";
import { playerCommand } from "./player-state";
import type { ScenarioContext } from "./scenario-context";

interface Needs extends Omit<ScenarioContext, "converters"> {
  /** The folder that all clients' folders are in. */
  dataDir: string;
  clientDir: string;
  /** Files and folders that no program started here may read. */
  secretPaths: string[];
}

/** Scripted stories with real calls: their gallery, and their player. */
export const feature = defineFeature({
  pages: [{ path: "/demo", id: "demo" }],
  open(needs: Needs) {
    const scenarioContext = withConverters(needs, needs.secretPaths);
    const player = createPlayer(scenarioContext);
    const ownFolder = join(needs.dataDir, "scenarios");
    const clientFolder = join(needs.clientDir, "scenarios");
    const folders = [SHIPPED_SCENARIOS, ownFolder, clientFolder];
    const find = (name: string): Scenario => findScenario(folders, name);
    return {
      scenarioContext,
      player,
      find,
      folders,
      clientFolder,
      async close() {
        await player.stop();
        await scenarioContext.converters.close();
      },
      api: {
        scenarios: {
          get: route({ access: "viewer" }).handler(async ({ context }): Promise<Gallery> => {
            const { scenarios, mistakes } = await readGallery(scenarioContext, folders);
            // A mistake names its file, and a path on this machine is the operator's business alone.
            return context.operator
              ? { scenarios, mistakes, folder: ownFolder, cast: needs.business?.().cast }
              : { scenarios, mistakes: [] };
          }),
        },
        player: {
          get: route({ access: "viewer" }).handler(() => player.state()),
          post: route({ input: playerCommand }).handler(async ({ input: command }) => {
            if (command.action === "start") await player.start(find(command.scenario), command);
            else if (command.action === "speed") player.setSpeed(command.speed);
            else if (command.action === "play" || command.action === "pause")
              player.setPaused(command.action === "pause");
            else await player[command.action]();
            return player.state();
          }),
        },
      },
    };
  },
});
