import { readCases } from "@/lib/agent/lab/cases";
import type { Equipment } from "@/lib/agent/lab/experiment";
import { labProfile, SITE_ORDERS, type Site } from "@/lib/agent/lab/site";
import { modelSetup } from "@/lib/agent/model/settings";
import { shippedPath } from "@/lib/installation";
import type { Profile } from "@/lib/policy/profile";
import type { Variables } from "@/lib/variables";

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
