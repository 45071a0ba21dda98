import type { Localized } from "@/lib/core/text/language";
import type { Label } from "./form";

/** The tenant's own label in each language, then our dictionary's, then whatever the tenant has, then the name. */
export function resolveLabel(name: string, tenants: string | undefined, ours: Localized | undefined): Label {
  const isHebrew = /\p{Script=Hebrew}/u.test(tenants ?? "");
  const lastResort = tenants ?? name;
  return {
    he: (isHebrew ? tenants : undefined) ?? ours?.he ?? lastResort,
    en: (isHebrew ? undefined : tenants) ?? ours?.en ?? lastResort,
    own: tenants,
  };
}

/** For an error's message: its English is read by agents, which go by names, and its Hebrew by people. */
export function nameOrLabel(named: { name: string } & ({ label: Localized } | { title: Localized })): Localized {
  return { he: ("label" in named ? named.label : named.title).he, en: named.name };
}
