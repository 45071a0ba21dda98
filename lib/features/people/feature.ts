import * as z from "zod";
import { mcpUrl, publicOrigin } from "@/lib/core/auth/grants";
import { INVITATION_PATH, type Person, personSchema } from "@/lib/core/auth/person";
import { Failure } from "@/lib/core/errors/failure";
import { neededValues } from "@/lib/core/policy/roles";
import type { Services } from "@/lib/core/services";
import { localize } from "@/lib/core/text/localize";
import { defineFeature } from "@/lib/features/define-feature";
import type { PermissionsNeeds } from "@/lib/features/permissions/permissions";
import { type RequestContext, route } from "@/lib/features/route";
import { describeAbilities } from "./abilities";
import { type Connection, endConnection, listConnections } from "./connections";

type Needs = PermissionsNeeds & Pick<Services, "access" | "people" | "grants" | "tokens" | "changes">;

export interface ListedPerson extends Person {
  connections: Connection[];
}

/** A link that sets a person's password once. */
export interface InvitationLink {
  person: Person;
  link: string;
  expiresAt: string;
}

const one = z.strictObject({ id: z.string() });
const administer = { access: "administrator", mcpOnly: true } as const;
const own = { access: "person", mcpOnly: true } as const;

function signedIn({ person }: RequestContext): Person {
  if (person) return person;
  throw new Failure("not_found", localize("people.errors.notAPerson"), "Sign in by name.");
}

/** The client's staff: the page on which they are invited, and each one's own. */
export const feature = defineFeature({
  pages: [
    { path: "/account", id: "account", access: "person" },
    { path: "/people", id: "people", access: "administrator" },
  ],
  open(needs: Needs) {
    const { access, people, profile, tokens, changes } = needs;
    function announced<T>(result: T): T {
      changes.announce("people", "connect");
      return result;
    }
    function invite(person: Person): InvitationLink {
      const { key, expiresAt } = people.invite(person.id);
      return announced({ person, link: `${publicOrigin(access)}${INVITATION_PATH}?key=${key}`, expiresAt });
    }
    return {
      api: {
        people: {
          get: route(administer).handler(() => ({
            people: people.list().map((one): ListedPerson => ({ ...one, connections: listConnections(needs, one) })),
            roles: [...profile.roles.values()].map((role) => ({ name: role.name, needs: neededValues(role) })),
            shared: access.sharedOrigin !== undefined,
          })),
          post: route({ ...administer, input: personSchema }).handler(({ input }) => invite(people.add(input))),
        },
        "people/change": {
          post: route({ ...administer, input: personSchema.extend(one.shape) }).handler(
            ({ input: { id, ...settings } }) => announced(people.change(id, settings)),
          ),
        },
        "people/invite": {
          post: route({ ...administer, input: one }).handler(({ input }) => invite(people.getAny(input.id))),
        },
        "people/disable": {
          post: route({ ...administer, input: one.extend({ disabled: z.boolean() }) }).handler(({ input }) =>
            announced(people.setDisabled(input.id, input.disabled)),
          ),
        },
        "people/connections": {
          delete: route({ ...administer, input: one.extend({ person: z.string() }) }).handler(({ input }) =>
            announced(endConnection(needs, people.getAny(input.person), input.id)),
          ),
        },
        account: {
          get: route(own).handler(async ({ context }) => ({
            mcpUrl: mcpUrl(access),
            asksNoSignIn: access.open,
            abilities: await describeAbilities(needs, signedIn(context)),
            connections: listConnections(needs, signedIn(context)),
          })),
        },
        "account/connections": {
          post: route(own).handler(({ context }) => announced(tokens.makeFor(signedIn(context)))),
          delete: route({ ...own, input: one }).handler(({ input, context }) =>
            announced(endConnection(needs, signedIn(context), input.id)),
          ),
        },
      },
    };
  },
});
