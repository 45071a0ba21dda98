import type { Lab } from "./agent/lab/lab";
import type { Converters } from "./agent/scenario/converter";
import type { Demo } from "./agent/scenario/demo";
import type { StdioCommand } from "./auth/connection";
import type { Services } from "./services";
import type { Studio } from "./video/studio";
import type { Workbench } from "./workbench/workbench";

/** What the command line builds and hands to Next. */
export interface Runtime extends Services {
  serveMcp(request: Request, tokenInPath: string | undefined): Promise<Response>;
  workbench: Workbench;
  studio: Studio;
  demo: Demo;
  lab: Lab;
  converters: Converters;
  stdio: StdioCommand;
  /** Restores the demo company. Fails on any other ERP. */
  reset(): Promise<void>;
}

// Next bundles each route apart, so a module's variable would exist once for each. This exists once.
const shared = globalThis as { showroomRuntime?: Runtime };

export function provideRuntime(built: Runtime): void {
  shared.showroomRuntime = built;
}

export function runtime(): Runtime {
  if (!shared.showroomRuntime) throw new Error("Start the app with `npm start` or `npm run dev`, not with `next`.");
  return shared.showroomRuntime;
}
