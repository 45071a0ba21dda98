import { z } from "zod";
import { noInput, screenRoute } from "@/app/api/screen-route";
import { ANONYMOUS_TOKEN } from "@/lib/auth/tokens";
import { canMail } from "@/lib/policy/roles";

// Every token's reads are remembered, in case its role is given mail later. Only those that it stops are shown.
export const GET = screenRoute(noInput, (_, { mailLocks, roles, tokens }) => ({
  locks: mailLocks
    .list()
    .filter(({ role, tokenId }) => canMail(roles.get(role)) && (tokenId === ANONYMOUS_TOKEN || tokens.isLive(tokenId))),
}));

export const DELETE = screenRoute(z.strictObject({ tokenId: z.string() }), ({ tokenId }, { mailLocks }) =>
  mailLocks.clear(tokenId),
);
