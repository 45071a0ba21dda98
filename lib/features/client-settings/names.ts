import { withoutSuffix } from "@/lib/core/catalog/address";
import { withLabels } from "@/lib/core/catalog/labels";
import type { LoadedCatalog } from "@/lib/core/catalog/loader";
import { isTemporal } from "@/lib/core/catalog/values";
import { everyType, typesNamed } from "@/lib/core/policy/narrow-schema";
import type { Profile } from "@/lib/core/policy/profile";
import type { NamedChoice } from "./settings";

/** All that the tenant declares, since a form that the profile closes must still be on offer. */
export function listFormChoices({ schema, title }: LoadedCatalog): Record<"forms" | "subforms", NamedChoice[]> {
  const links = everyType(schema).flatMap((type) => type.links.map(({ property }) => withoutSuffix(property)));
  const named = (name: string): NamedChoice => ({ name, label: title(name) });
  return {
    forms: [...schema.sets.keys()].map(named),
    subforms: [...new Set(links)].filter((name) => !schema.sets.has(name)).map(named),
  };
}

export function listFieldChoices({ schema }: LoadedCatalog, { labels }: Profile, form: string): NamedChoice[] {
  const columns = schema.type(typesNamed(schema, form)[0] ?? "")?.columns ?? [];
  return withLabels(form, columns, labels).map((field) => ({
    name: field.name,
    label: field.label,
    isDay: isTemporal(field),
  }));
}
