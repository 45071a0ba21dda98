import type { z } from "zod";
import type { RoleSettings } from "@/lib/core/policy/roles";
import type { ruleSchema } from "@/lib/core/policy/rules";
import type { Language, Localized } from "@/lib/core/text/language";

export type RuleSettings = z.input<typeof ruleSchema>;

/** A profile as its file spells it. The forms edit these keys, and leave the others as they are. */
export interface ProfileSettings {
  company?: { name?: string | Localized; logo?: string; colors?: { bar?: string; accent?: string } };
  presenter?: { name?: string | Localized; phone?: string; email?: string; logo?: string };
  language?: Language;
  instructions?: string;
  forms?: string[];
  roles?: Record<string, RoleSettings>;
  rules?: RuleSettings[];
  approval?: { expires_after?: string; notify_url?: string; allow_own?: boolean };
}

export const EDITED_KEYS = [
  "company",
  "presenter",
  "language",
  "instructions",
  "forms",
  "roles",
  "rules",
  "approval",
] as const satisfies (keyof ProfileSettings)[];

/** A form or a field, for a picker. */
export interface NamedChoice {
  name: string;
  label: Localized;
  isDay?: boolean;
}
