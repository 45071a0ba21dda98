import { isDeepStrictEqual } from "node:util";
import * as z from "zod";
import type { ClientSwitcher } from "@/lib/core/client-folder/switcher";
import { Failure } from "@/lib/core/errors/failure";
import { readProfile } from "@/lib/core/policy/profile";
import { BUILT_IN_ROLES } from "@/lib/core/policy/roles";
import type { Services } from "@/lib/core/services";
import { localize } from "@/lib/core/text/localize";
import { defineFeature } from "@/lib/features/define-feature";
import { route } from "@/lib/features/route";
import { editProfile, readSettings, replaceProfile } from "./edit-profile";
import { listFieldChoices, listFormChoices } from "./names";

export interface ClientSettingsNeeds extends Pick<Services, "catalog" | "profile"> {
  /** The demo company has none. */
  profileFile: string | undefined;
  switcher: ClientSwitcher;
}

const settings = z.record(z.string(), z.unknown());
const edit = z.strictObject({
  before: settings,
  after: settings,
  logos: z.strictObject({ company: z.string().optional(), presenter: z.string().optional() }).default({}),
});

/** The open client's profile, as forms. */
export const feature = defineFeature({
  pages: [{ path: "/client-settings", id: "clientSettings", access: "operator" }],
  open({ catalog, profile, profileFile: file, switcher }: ClientSettingsNeeds) {
    function describe(file: string) {
      const { branding, presenter, roles, rules, forms, approval } = readProfile(file);
      return {
        file,
        settings: readSettings(file),
        logos: { company: branding.logo, presenter: presenter?.logo },
        builtInRoles: BUILT_IN_ROLES,
        /** False after an edit by hand, until the next save. */
        isInForce: isDeepStrictEqual(
          [roles, rules, forms, approval],
          [profile.roles, profile.rules, profile.forms, profile.approval],
        ),
      };
    }
    return {
      api: {
        "clients/settings": {
          get: route().handler(() => ({ profile: file === undefined ? undefined : describe(file) })),
          post: route({ switchesClient: true, input: edit }).handler(({ input }) => {
            if (file === undefined) throw new Failure("invalid_input", localize("clientErrors.noProfile"), "");
            // A mistake is found before the client closes. The file is read again in turn, after any other save.
            editProfile(file, input);
            return switcher.whileClosed(switcher.openId(), () => replaceProfile(file, editProfile(file, input)));
          }),
        },
        "clients/settings/forms": { get: route().handler(async () => listFormChoices(await catalog.get())) },
        "clients/settings/fields": {
          get: route({ input: z.strictObject({ form: z.string() }) }).handler(async ({ input }) =>
            listFieldChoices(await catalog.get(), profile, input.form),
          ),
        },
      },
    };
  },
});
