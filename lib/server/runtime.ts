/** What Next's MCP route is given of the open client. */
export interface Runtime {
  serveMcp(request: Request, tokenInPath?: string): Promise<Response>;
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
