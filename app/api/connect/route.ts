import { noInput, screenRoute } from "@/app/api/screen-route";
import type { ConnectInfo } from "@/lib/auth/connection";
import { ANONYMOUS_ROLE } from "@/lib/policy/roles";

export const GET = screenRoute(
  noInput,
  (_, { access, roles, clients, tokens, stdio, operator }): ConnectInfo => ({
    mcpUrl: `${access.sharedOrigin ?? access.origin}/api/mcp`,
    anonymousRole: access.open ? ANONYMOUS_ROLE : undefined,
    roles: [...roles.keys()],
    clients: clients.list(),
    tokens: operator ? tokens.list() : [],
    shared: access.sharedOrigin !== undefined,
    viewLink: operator ? access.viewLink() : undefined,
    stdio: operator ? stdio : undefined,
  }),
);
