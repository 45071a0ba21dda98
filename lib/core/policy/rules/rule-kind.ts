import * as z from "zod";
import type { FieldAccess } from "@/lib/core/catalog/field-access";
import type { QueryContext } from "@/lib/core/records/query-context";
import type { Localized } from "@/lib/core/text/language";
import type { ProposedWrite } from "./proposed-write";

export const ruleName = z.string().min(1).describe("Named in each refusal");

/** Why a rule refuses a write. */
export interface Breach {
  /** For the agent, as the end of a sentence. */
  why: string;
  /** The same for a role from which something is hidden, if `why` quotes what the rule read. */
  whyPlainly?: string;
  next: string;
  /** For a person at the screens. */
  reason: Localized;
}

/** Forms, and fields as FORM.FIELD. */
export interface Names {
  forms: string[];
  fields: string[];
}

/** All that the application knows about one kind of rule. */
export interface RuleKind<R> {
  /** The forms whose writes it judges, and the fields that it names in them. */
  governs(rule: R): Names;
  /** What it reads from the ERP. A verdict tells of these, so the mail lock counts them as read. */
  reads?(rule: R): FieldAccess[];
  /** What an agent could change to get round it, and so may not write. */
  protects?(rule: R): Names;
  /** The values have passed the schema's checks. `queryContext` sees every form, and a failure to read refuses the write. */
  judge(rule: R, write: ProposedWrite, queryContext: QueryContext): Breach | undefined | Promise<Breach | undefined>;
  /**
   * What the write takes for itself, such as a name. While it waits or is being sent, no other write may take the same,
   * and the writes that such a rule governs are sent one at a time.
   */
  claim?(rule: R, write: ProposedWrite, queryContext: QueryContext): Promise<string | undefined>;
  /** What it demands, as a sentence for people. */
  describe(rule: R): Localized;
}

export function defineRule<S extends z.ZodType>(kind: { schema: S } & RuleKind<z.output<S>>): typeof kind {
  return kind;
}
