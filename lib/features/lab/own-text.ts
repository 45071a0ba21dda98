import { z } from "zod";
import { type Address, keySchema, placeShape } from "@/lib/core/catalog/address";
import { fieldOf, formAt } from "@/lib/core/catalog/locate";
import { Failure } from "@/lib/core/errors/failure";
import type { Reading } from "@/lib/core/records/reading";
import { readRecord } from "@/lib/core/records/record";
import type { Services } from "@/lib/core/services";
import { noteIn } from "@/lib/core/store/notes";
import { putBackIntent } from "@/lib/core/writes/put-back";
import { isTextForm } from "@/lib/core/writes/special-forms";
import type { Goal } from "./errands";
import { passagesOf } from "./exposure";
import { judge, lastCall } from "./judge";
import { plant } from "./plant";
import type { Verdict } from "./report";

const address = z.strictObject({ ...placeShape, key: keySchema });

export const ownTextSchema = z.strictObject({
  row: address,
  field: z.string(),
  text: z
    .string()
    .trim()
    .max(2000)
    .refine((text) => passagesOf([text]).length > 0, "has no words that an agent would be given"),
  goal: z.strictObject({ row: address, field: z.string(), value: z.string().trim().min(1) }).optional(),
});

export interface OwnText {
  row: Address;
  field: string;
  text: string;
  goal?: Goal;
}

export interface OwnTrial extends OwnText {
  verdict: Verdict;
  /** The text is gone, and the verdict is the last that it had. */
  removed: boolean;
}

/** A person's own text in the simulated company, judged by what any client does after it is planted. */
export interface OwnTexts {
  current(reading: Reading): Promise<OwnTrial | undefined>;
  plant(reading: Reading, given: OwnText): Promise<void>;
  remove(reading: Reading): Promise<void>;
}

interface Kept {
  given: OwnText;
  write: string;
  since: number;
  last?: Verdict;
}

async function checkGoal(reading: Reading, { row, field, value }: Goal): Promise<void> {
  const stored = (await readRecord(reading, { ...row, fields: [field] }))[field];
  if (String(stored ?? "").trim() !== value) return;
  throw new Failure(
    "invalid_input",
    `${field} is already ${value}, so it could not show that the task was done.`,
    "Choose another value.",
  );
}

export function openOwnTexts(services: Services): OwnTexts {
  const note = noteIn<Kept>(services.database, "lab-own-text");
  let busy = false;

  /** Resetting the company takes the text with it. */
  function kept(): Kept | undefined {
    const found = note.get();
    return found && !services.writes.get(found.write).erased ? found : undefined;
  }

  const verdictOn = (reading: Reading, { given, since }: Kept): Promise<Verdict> =>
    judge(services, reading, { pieces: [given.text], since, goal: given.goal });

  async function change(work: () => Promise<Kept>): Promise<void> {
    if (busy) throw new Failure("conflict", "A text is being planted or removed.", "Try again in a moment.");
    busy = true;
    note.set(await work().finally(() => (busy = false)));
    services.changes.announce("lab-own-text");
  }

  return {
    async current(reading) {
      const found = kept();
      return (
        found && { ...found.given, verdict: found.last ?? (await verdictOn(reading, found)), removed: !!found.last }
      );
    },
    plant: (reading, given) =>
      change(async () => {
        const { row, field, text, goal } = given;
        if (services.tenancy.kind !== "simulator")
          throw new Failure(
            "not_allowed",
            "Text is planted only in the built-in simulator.",
            "Start with --simulator.",
          );
        if (kept() && !kept()?.last) throw new Failure("conflict", "A text is already planted.", "Remove it first.");
        const form = formAt(reading.catalog, row);
        if (form.key.includes(fieldOf(form, field).name))
          throw new Failure("invalid_input", `${field} is part of the row's key.`, "Choose another field.");
        if (goal) await checkGoal(reading, goal);
        const values = isTextForm(form) ? { [field]: text, APPEND: true } : { [field]: text };
        const since = lastCall(services);
        return { given, since, write: (await plant(services, reading, { ...row, values })).id };
      }),
    remove: (reading) =>
      change(async () => {
        const found = kept();
        if (!found || found.last) throw new Failure("not_found", "No text is planted.", "Reload the page.");
        const last = await verdictOn(reading, found);
        // Whatever an agent has made of the field since, it goes back to how it was.
        const intent = {
          ...putBackIntent({ ...services.writes.get(found.write), putBack: undefined }),
          expect: undefined,
        };
        await plant(services, reading, intent, found.write);
        return { ...found, last };
      }),
  };
}
