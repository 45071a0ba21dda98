import type { Variables } from "@/lib/core/env/env";
import { shippedPath } from "@/lib/core/env/installation";
import type { Profile } from "@/lib/core/policy/profile";
import { modelSetup } from "@/lib/features/model/settings";
import { readCases } from "./cases";
import type { Equipment } from "./experiment";
import { labProfile, SITE_ORDERS, type Site } from "./site";

export interface EquipmentNeeds {
  variables: Variables;
  openScratchClient(options: { orders: number; profile(demo: Profile): Profile }): Promise<Site>;
}

export function labEquipment({ variables, openScratchClient }: EquipmentNeeds): Equipment {
  return {
    cases: readCases(shippedPath("lab/cases.yaml")),
    model: modelSetup(variables),
    openSite: () => openScratchClient({ orders: SITE_ORDERS, profile: labProfile }),
  };
}
