import type { CompanyTraits } from "@/lib/core/catalog/catalog";
import type { Proved } from "@/lib/core/catalog/findings";
import { type CatalogLoader, type LoadedCatalog, searchableCatalog } from "@/lib/core/catalog/loader";
import type { Schema } from "@/lib/core/catalog/schema";
import { Failure } from "@/lib/core/errors/failure";
import { isolated } from "@/lib/core/text/isolated";
import { localize } from "@/lib/core/text/localize";
import { hiddenByLimits, limitRows } from "./limit-rows";
import { narrowSchema } from "./narrow-schema";
import type { Profile } from "./profile";
import { isNarrowed, type Role } from "./roles";
import { findMisspellings, type Misspelling, strayNames } from "./stray-names";

/** The tenant's forms as a profile shows them. `get` and `now` give what people see. */
export interface Catalogs extends CatalogLoader {
  /** With the role's row limits. Fails as `not_allowed` while a name that should hold the role back is misspelt. */
  getFor(role: Role): Promise<LoadedCatalog>;
}

function refusedRole({ name }: Role, misspellings: Misspelling[]): Failure {
  const written = misspellings.map((one) => one.written).join(", ");
  const meant = misspellings.map((one) => one.meant.join(" / ")).join(", ");
  return new Failure(
    "not_allowed",
    `The role ${name} is refused: its profile has ${written}, where ${meant} seems to be meant.`,
    "Tell the person. The operator must correct the name in the profile, or remove it, and restart the app.",
    localize("problems.reasons.misspelt", { written: isolated(written), meant: isolated(meant) }),
  );
}

function withHiddenByLimits(role: Role, schema: Schema): Role {
  const { forms, fields } = hiddenByLimits(schema, role);
  return { ...role, hiddenForms: [...role.hiddenForms, ...forms], hiddenFields: [...role.hiddenFields, ...fields] };
}

export function createCatalogs(
  loader: CatalogLoader,
  profile: Profile,
  traits?: CompanyTraits,
  getProved?: () => Proved | undefined,
): Catalogs {
  let built = new WeakMap<Schema, Map<Role | undefined, LoadedCatalog>>();
  let proved: Proved | undefined;
  const checked = new WeakMap<Schema, Map<string, Misspelling[]>>();

  const limited = new WeakMap<LoadedCatalog, WeakMap<Role, LoadedCatalog>>();

  function checkSpelling({ schema }: LoadedCatalog, role: Role): void {
    const byRole = checked.get(schema) ?? new Map<string, Misspelling[]>();
    const misspellings = byRole.get(role.name) ?? findMisspellings(profile, role, schema);
    checked.set(schema, byRole.set(role.name, misspellings));
    if (misspellings.length > 0) throw refusedRole(role, misspellings);
  }

  function seenBy({ schema }: LoadedCatalog, viewer?: Role): LoadedCatalog {
    if (proved !== getProved?.()) [proved, built] = [getProved?.(), new WeakMap()];
    const role = viewer && isNarrowed(viewer) ? viewer : undefined;
    const views = built.get(schema) ?? new Map<Role | undefined, LoadedCatalog>();
    const known = views.get(role);
    if (known) return known;
    if (views.size === 0 && !schema.partial) {
      const strays = strayNames(profile, schema);
      if (strays.length > 0) console.warn(`The profile names what this tenant does not have: ${strays.join(", ")}.`);
    }
    const exposed = profile.forms ? narrowSchema(schema, profile) : schema;
    const visible = role ? narrowSchema(exposed, withHiddenByLimits(role, schema)) : exposed;
    const view = {
      ...searchableCatalog(visible, profile, { ...traits, proved }),
      schema,
    };
    built.set(schema, views.set(role, view));
    return view;
  }

  return {
    ...loader,
    get: async () => seenBy(await loader.get()),
    async getFor(role) {
      // Those who hold one role differ only in their rows.
      const view = seenBy(await loader.get(), (role.person && profile.roles.get(role.name)) || role);
      checkSpelling(view, role);
      const byHolder = limited.get(view) ?? new WeakMap<Role, LoadedCatalog>();
      const own = byHolder.get(role) ?? limitRows(view, view.schema, role);
      limited.set(view, byHolder.set(role, own));
      return own;
    },
    now() {
      const loaded = loader.now();
      return loaded && seenBy(loaded);
    },
  };
}
