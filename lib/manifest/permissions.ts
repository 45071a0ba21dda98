import type { WriteStep } from "@/lib/policy/roles";
import type { Levels } from "./checks";
import type { Manifest } from "./manifest";

/** `reads` and `writes` reach Priority. `notes` stay in the app. */
export type Reach = "reads" | "writes" | "notes";

export interface ToolPermission {
  name: string;
  title: string;
  reach: Reach;
  roles: string[];
  /** It differs from the signed manifest, and no agent is given it. */
  heldBack: boolean;
}

/** What the permissions page shows. */
export interface Permissions {
  manifest: Manifest;
  tools: ToolPermission[];
  roles: { name: string; writes: WriteStep }[];
  levels: Levels;
  /** The key that signed the profile's manifest. Without one, nothing holds the tools to an earlier approval. */
  signedBy?: string;
  erpHost: string;
  simulated: boolean;
  writable: boolean;
}
