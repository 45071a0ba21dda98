import * as z from "zod";
import type { ConnectInfo, StdioCommand } from "@/lib/core/auth/connection";
import { mcpUrl } from "@/lib/core/auth/grants";
import { personTokenId } from "@/lib/core/auth/person";
import { ANONYMOUS_TOKEN } from "@/lib/core/auth/tokens";
import { Failure } from "@/lib/core/errors/failure";
import { ANONYMOUS_ROLE, canMail } from "@/lib/core/policy/roles";
import type { Services } from "@/lib/core/services";
import { localize } from "@/lib/core/text/localize";
import { defineFeature } from "@/lib/features/define-feature";
import { download, route } from "@/lib/features/route";

interface Needs
  extends Pick<Services, "access" | "roles" | "clients" | "tokens" | "budgets" | "mailLocks" | "changes" | "source"> {
  stdio: StdioCommand;
}

const newToken = z.strictObject({ holder: z.string().trim().min(1).max(60), role: z.string() });
const oneRole = z.strictObject({ role: z.string() });

/** Who is let in: agents with their tokens, budgets and mail locks, and viewers. */
export const feature = defineFeature({
  pages: [{ path: "/connect", id: "connect" }],
  open: ({ access, roles, clients, tokens, budgets, mailLocks, changes, source, stdio }: Needs) => ({
    api: {
      connect: {
        get: route({ access: "viewer", mcpOnly: true }).handler(
          ({ context: { operator } }): ConnectInfo => ({
            mcpUrl: mcpUrl(access),
            anonymousRole: access.open ? ANONYMOUS_ROLE : undefined,
            roles: [...roles.keys()],
            clients: clients.list(),
            tokens: operator ? tokens.list() : [],
            shared: access.sharedOrigin !== undefined,
            viewLink: operator ? access.viewLink() : undefined,
            stdio: operator ? stdio : undefined,
          }),
        ),
      },
      tokens: {
        post: route({ mcpOnly: true, input: newToken }).handler(({ input: { holder, role } }) => {
          changes.announce("connect");
          return tokens.make(holder, role);
        }),
        delete: route({ mcpOnly: true, input: z.strictObject({ id: z.string() }) }).handler(({ input }) => {
          tokens.revoke(input.id);
          changes.announce("connect");
        }),
      },
      "tokens/stdio": {
        post: route({ mcpOnly: true, input: oneRole }).handler(({ input }) => ({ token: tokens.forStdio(input.role) })),
      },
      bundle: {
        get: route({ mcpOnly: true, input: oneRole }).handler(async ({ input: { role } }) => {
          if (!roles.has(role))
            throw new Failure(
              "invalid_input",
              localize("errors.noSuchRole", { what: role }),
              `The roles are ${[...roles.keys()].join(", ")}.`,
            );
          const { desktopBundle } = await import("./desktop-bundle");
          const bundle = desktopBundle(stdio, source().company, role);
          return download(bundle, "application/octet-stream", `priority-showroom-${role}.mcpb`);
        }),
      },
      budgets: {
        get: route({ access: "viewer", mcpOnly: true }).handler(({ context }) => ({
          spending: context.operator ? budgets.spending() : [],
        })),
        delete: route({ mcpOnly: true, input: z.strictObject({ tokenId: z.string().optional() }) }).handler(
          ({ input }) => budgets.clear(input.tokenId),
        ),
      },
      "mail-locks": {
        // Every token's reads are remembered, in case its role is given mail later. Only those that it stops are shown.
        get: route({ access: ["viewer", "person"], mcpOnly: true }).handler(({ context: { person } }) => ({
          locks: mailLocks
            .list()
            .filter(({ tokenId, role }) => !person || (tokenId === personTokenId(person) && role === person.role))
            .filter(({ role }) => canMail(roles.get(role)))
            .filter(({ tokenId }) => tokenId === ANONYMOUS_TOKEN || tokens.isLive(tokenId)),
        })),
        delete: route({ mcpOnly: true, input: z.strictObject({ tokenId: z.string() }) }).handler(({ input }) =>
          mailLocks.clear(input.tokenId),
        ),
      },
      "view-link": {
        post: route({ input: z.strictObject({ on: z.boolean() }) }).handler(({ input }) => {
          access.shareView(input.on);
          changes.announce("connect");
          return { viewLink: access.viewLink() };
        }),
      },
    },
  }),
});
