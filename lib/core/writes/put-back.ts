import type { Row } from "@/lib/core/catalog/address";
import type { Form } from "@/lib/core/catalog/form";
import { Failure, isFailure } from "@/lib/core/errors/failure";
import { localize } from "@/lib/core/text/localize";
import { holds } from "./compare";
import type { Intent } from "./intent";
import { canPutBack, type FieldChange, type Write } from "./write";

/** The fields that close or cancel a document. While it is closed, Priority takes a change to these alone. */
const STATUS_FIELD = /^(\w*STATUSDES|STATDES|BOOLCLOSED|CLOSEDBOOL)$/;

/** These go back together with a line's part, which a price floor would otherwise judge at the other part's price. */
const PRICE_FIELDS = ["PRICE", "PERCENT"];

/** What an update changed and has not been put back: first the fields that it named, then its side effects. */
function changesLeft({ before = {}, record = {}, sideEffects = [], putBack }: Write): FieldChange[] {
  const named = Object.entries(before)
    .map(([field, old]) => ({ field, before: old, after: record[field] ?? null, restorable: true }))
    .filter((change) => change.before !== change.after);
  return putBack?.left ?? [...named, ...sideEffects];
}

function pick(changes: FieldChange[], side: "before" | "after"): Row {
  return Object.fromEntries(changes.map((change) => [change.field, change[side]]));
}

/** The update that restores some of another's old values, provided that nobody has changed any of them since. */
export function putBackIntent(write: Write, fields = Object.keys(write.values)): Intent {
  const { parents, form, key } = write;
  const left = changesLeft(write).filter(({ restorable }) => restorable);
  const chosen = left.filter(({ field }) => fields.includes(field));
  if (chosen.length === 0)
    throw new Failure("unsupported", localize("errors.nothingToPutBack"), "There is nothing to put back.");
  return { parents, form, key, values: pick(chosen, "before"), expect: pick(left, "after") };
}

/** What is left of an update once `step`, which puts part of it back, is saved. A step can have side effects too. */
export function leftAfterStep(form: Form, original: Write, { record = {}, sideEffects = [] }: Write): FieldChange[] {
  const earlier = changesLeft(original);
  return [...earlier, ...sideEffects.filter(({ field }) => !earlier.some((change) => change.field === field))]
    .map((change) => ({ ...change, after: record[change.field] ?? null }))
    .filter(({ field, before, after }) => !holds(form, field, before, after));
}

/**
 * The status goes first, which reopens the document, and then the other fields that the update named. Its side effects
 * follow one at a time, since most of them come back by themselves: a price brings its price with VAT.
 */
function nextFields(write: Write, tried: Set<string>): string[] {
  const left = changesLeft(write).flatMap(({ field, restorable }) => (restorable && !tried.has(field) ? field : []));
  const named = left.filter((field) => field in write.values || PRICE_FIELDS.includes(field));
  const groups = [named.filter((field) => STATUS_FIELD.test(field)), named, left.slice(0, 1)];
  return groups.find((fields) => fields.length > 0) ?? [];
}

function checkCanPutBack(write: Write): void {
  if (canPutBack(write)) return;
  if (write.putBack) throw new Failure("conflict", localize("errors.alreadyPutBack"), "See the journal.");
  throw new Failure("unsupported", localize("errors.onlySavedPutBack"), "Nothing is ever deleted from here.");
}

/**
 * Puts an update back in as many writes as it takes, and gives the last. A side effect that is refused stays named in
 * the update's `putBack`. `load` gives the update as the journal now has it.
 */
export async function putBack(load: () => Write, make: (intent: Intent) => Promise<Write>): Promise<Write> {
  const original = load();
  checkCanPutBack(original);
  const tried = new Set<string>();
  function step(): Promise<Write> {
    const fields = nextFields(load(), tried);
    for (const field of fields) tried.add(field);
    return make(putBackIntent(load(), fields));
  }
  let last = await step();
  while (last.status === "written") {
    const [field] = nextFields(load(), tried);
    if (!field) break;
    const isSideEffect = !(field in original.values);
    const next = await step().catch((error: unknown) => {
      if (!isSideEffect || !isFailure(error)) throw error;
    });
    if (next && !(isSideEffect && ["refused", "not_applied"].includes(next.status))) last = next;
  }
  return last;
}
