import type { Access, Credentials } from "@/lib/core/auth/access";
import type { Branding } from "@/lib/core/policy/branding";
import type { Visitor } from "./visitor";

/** What Next's pages and routes are given of the open client. */
export interface Runtime {
  access: Pick<Access, "mcpOnly" | "startPage">;
  clientId: string;
  branding: Branding;
  visitor(credentials: Credentials): Visitor;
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
