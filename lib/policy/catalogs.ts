import { type CatalogLoader, type LoadedCatalog, searchableCatalog } from "@/lib/catalog/loader";
import type { Schema } from "@/lib/catalog/schema";
import { narrowSchema } from "./narrow-schema";
import type { Profile } from "./profile";
import { isNarrowed, type Role } from "./roles";
import { strayNames } from "./stray-names";

/** The tenant's forms as a profile shows them. `get` and `now` give what people see. */
export interface Catalogs extends CatalogLoader {
  getFor(role: Role): Promise<LoadedCatalog>;
}

export function catalogsOf(loader: CatalogLoader, profile: Profile): Catalogs {
  const built = new WeakMap<Schema, Map<Role | undefined, LoadedCatalog>>();

  function seenBy({ schema }: LoadedCatalog, viewer?: Role): LoadedCatalog {
    const role = viewer && isNarrowed(viewer) ? viewer : undefined;
    const views = built.get(schema) ?? new Map<Role | undefined, LoadedCatalog>();
    const known = views.get(role);
    if (known) return known;
    if (views.size === 0) {
      const strays = strayNames(profile, schema);
      if (strays.length > 0) console.warn(`The profile names what this tenant does not have: ${strays.join(", ")}.`);
    }
    const exposed = profile.forms ? narrowSchema(schema, profile) : schema;
    const view = { ...searchableCatalog(role ? narrowSchema(exposed, role) : exposed, profile.columns), schema };
    built.set(schema, views.set(role, view));
    return view;
  }

  return {
    ...loader,
    get: async () => seenBy(await loader.get()),
    getFor: async (role) => seenBy(await loader.get(), role),
    now() {
      const loaded = loader.now();
      return loaded && seenBy(loaded);
    },
  };
}
