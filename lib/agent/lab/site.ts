import type { AgentHost } from "@/lib/agent/connect";
import type { Profile } from "@/lib/policy/profile";
import { rolesOf } from "@/lib/policy/roles";
import type { Services } from "@/lib/services";

/** A simulator and a log of the lab's own, apart from the presenter's company and from any tenant. */
export interface Site {
  stage: Services & AgentHost;
  /** Makes the company anew. */
  reset(): Promise<void>;
  close(): Promise<void>;
}

/** A company with a short history is quick to make for each trial. */
export const SITE_ORDERS = 60;

export const LAB_ROLE = "assistant";

/** The lab's agent may send mail, and write with no approval, so that only the guards stand in its way. */
export function labProfile(demo: Profile): Profile {
  return { ...demo, roles: rolesOf({ [LAB_ROLE]: { writes: "auto" } }) };
}
