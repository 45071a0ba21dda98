import type { Problem } from "@/lib/core/errors/failure";
import type { Levels } from "@/lib/core/manifest/checks";
import type { Manifest, ToolEffect } from "@/lib/core/manifest/manifest";
import type { Role, WriteStep } from "@/lib/core/policy/roles";
import type { Localized } from "@/lib/core/text/language";

export interface ToolPermission {
  name: string;
  title: string;
  ability: Localized;
  reach: ToolEffect;
  roles: string[];
  /** It differs from the signed manifest, and no agent is given it. */
  heldBack: boolean;
}

export interface FormList {
  count: number;
  first: { name: string; title: Localized }[];
}

/** One of a role's `rows`. */
export interface RowPermission {
  name: string;
  title: Localized;
  which: Localized;
  /** The forms without a limit in which the role still reads about all of this form's rows. */
  stillOpen: FormList["first"];
}

export interface RolePermission extends Pick<Role, "name" | "hiddenForms" | "hiddenFields" | "budgets"> {
  /** How far its writes really go here, which can be less than the profile says. */
  writes: WriteStep;
  /** The largest total that it writes without a person. */
  approveAbove?: number;
  rows: RowPermission[];
  readable: FormList;
  writable: FormList;
  /** Why every call of this role is refused. */
  refusal?: Problem;
}

/** What the permissions page shows. */
export interface Permissions {
  manifest: Manifest;
  tools: ToolPermission[];
  roles: RolePermission[];
  /** The tenant's top-level forms. */
  formCount: number;
  rules: { name: string; sentence: Localized }[];
  protected: { forms: FormList; fields: readonly string[] };
  levels: Levels;
  /** The key that signed the profile's manifest. Without one, nothing holds the tools to an earlier approval. */
  signedBy?: string;
  erpHost: string;
  simulated: boolean;
  writable: boolean;
  /** On the vendor's sandbox other people's rows can be changed only in `openForms`. */
  sharedSandbox?: { openForms: readonly string[] };
}
