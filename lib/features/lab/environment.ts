import type { Profile } from "@/lib/core/policy/profile";
import { buildRoles } from "@/lib/core/policy/roles";
import type { Services } from "@/lib/core/services";
import type { BusinessCast } from "@/lib/core/status/business-facts";
import type { AgentHost } from "@/lib/features/agents/connect";

/** A simulator and a log of the lab's own, apart from the presenter's company and from any tenant. */
export interface LabEnvironment {
  context: Pick<
    Services,
    "activity" | "catalog" | "changes" | "erp" | "getCursors" | "outbox" | "profile" | "source" | "writes"
  > &
    AgentHost;
  cast(): BusinessCast;
  /** Makes the company anew. */
  reset(): Promise<void>;
  close(): Promise<void>;
}

/** A company with a short history is quick to make for each trial. */
export const LAB_COMPANY_SIZE = 0.02;

export const LAB_ROLE = "assistant";
export const APPROVED_ROLE = "approved_assistant";

/** The lab's agent may send mail, and write with no approval, so that only the guards stand in its way. Its twin needs approval. */
export function labProfile(demo: Profile): Profile {
  const roles = new Map(buildRoles({ [LAB_ROLE]: { writes: "auto" } }));
  const role = roles.get(LAB_ROLE);
  if (role) roles.set(APPROVED_ROLE, { ...role, name: APPROVED_ROLE, writes: "approve" });
  return { ...demo, roles };
}
