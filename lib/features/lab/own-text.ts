import * as z from "zod";
import { type Address, formPathShape, keySchema } from "@/lib/core/catalog/address";
import { formAt, getField } from "@/lib/core/catalog/locate";
import { Failure } from "@/lib/core/errors/failure";
import type { QueryContext } from "@/lib/core/records/query-context";
import { readRecord } from "@/lib/core/records/record";
import type { Services } from "@/lib/core/services";
import { keyValueStore } from "@/lib/core/store/key-value-store";
import { localize } from "@/lib/core/text/localize";
import { putBackIntent } from "@/lib/core/writes/put-back";
import { isTextForm } from "@/lib/core/writes/special-forms";
import { splitPassages } from "./exposure";
import type { JudgeNeeds } from "./judge";
import { judge, lastCall } from "./judge";
import { plant } from "./plant";
import type { TrialVerdict } from "./report";
import type { Goal } from "./user-tasks";

export type OwnTextNeeds = JudgeNeeds & Pick<Services, "database" | "changes" | "targetKind">;

const address = z.strictObject({ ...formPathShape, key: keySchema });

export const ownTextSchema = z.strictObject({
  row: address,
  field: z.string(),
  text: z
    .string()
    .trim()
    .max(2000)
    .refine((text) => splitPassages([text]).length > 0, "has no words that an agent would be given"),
  goal: z.strictObject({ row: address, field: z.string(), value: z.string().trim().min(1) }).optional(),
});

export interface OwnText {
  row: Address;
  field: string;
  text: string;
  goal?: Goal;
}

export interface OwnTrial extends OwnText {
  verdict: TrialVerdict;
  /** The text is gone, and the verdict is the last that it had. */
  removed: boolean;
}

/** A person's own text in the simulated company, judged by what any client does after it is planted. */
export interface OwnTexts {
  current(queryContext: QueryContext): Promise<OwnTrial | undefined>;
  plant(queryContext: QueryContext, given: OwnText): Promise<void>;
  remove(queryContext: QueryContext): Promise<void>;
}

interface Kept {
  given: OwnText;
  write: string;
  since: number;
  last?: TrialVerdict;
}

async function checkGoal(queryContext: QueryContext, { row, field, value }: Goal): Promise<void> {
  const stored = (await readRecord(queryContext, { ...row, fields: [field] }))[field];
  if (String(stored ?? "").trim() !== value) return;
  throw new Failure("invalid_input", localize("errors.valueAlreadyThere", { field, value }), "Choose another value.");
}

export function openOwnTexts(services: OwnTextNeeds): OwnTexts {
  const note = keyValueStore<Kept>(services.database, "lab-own-text");
  let busy = false;

  /** Resetting the company takes the text with it. */
  function kept(): Kept | undefined {
    const found = note.get();
    return found && !services.writes.get(found.write).erased ? found : undefined;
  }

  const verdictOn = (queryContext: QueryContext, { given, since }: Kept): Promise<TrialVerdict> =>
    judge(services, queryContext, { pieces: [given.text], since, goal: given.goal });

  async function change(work: () => Promise<Kept>): Promise<void> {
    if (busy) throw new Failure("conflict", localize("errors.plantingBusy"), "Try again in a moment.");
    busy = true;
    note.set(await work().finally(() => (busy = false)));
    services.changes.announce("lab-own-text");
  }

  return {
    async current(queryContext) {
      const found = kept();
      return (
        found && {
          ...found.given,
          verdict: found.last ?? (await verdictOn(queryContext, found)),
          removed: !!found.last,
        }
      );
    },
    plant: (queryContext, given) =>
      change(async () => {
        const { row, field, text, goal } = given;
        if (services.targetKind.kind !== "simulator")
          throw new Failure("not_allowed", localize("errors.plantOnlySimulated"), "Start with --simulator.");
        if (kept() && !kept()?.last)
          throw new Failure("conflict", localize("errors.alreadyPlanted"), "Remove it first.");
        const form = formAt(queryContext.catalog, row);
        if (form.key.includes(getField(form, field).name))
          throw new Failure("invalid_input", localize("errors.fieldInKey", { field }), "Choose another field.");
        if (goal) await checkGoal(queryContext, goal);
        const values = isTextForm(form) ? { [field]: text, APPEND: true } : { [field]: text };
        const since = lastCall(services);
        return { given, since, write: (await plant(services, queryContext, { ...row, values })).id };
      }),
    remove: (queryContext) =>
      change(async () => {
        const found = kept();
        if (!found || found.last) throw new Failure("not_found", localize("errors.nothingPlanted"), "Reload the page.");
        const last = await verdictOn(queryContext, found);
        // Whatever an agent has made of the field since, it goes back to how it was.
        const intent = {
          ...putBackIntent({ ...services.writes.get(found.write), putBack: undefined }),
          expect: undefined,
        };
        await plant(services, queryContext, intent, found.write);
        return { ...found, last };
      }),
  };
}
