import type { Person } from "@/lib/core/auth/person";
import type { Form } from "@/lib/core/catalog/form";
import { Failure, isFailure, type Problem, toProblem } from "@/lib/core/errors/failure";
import type { Services } from "@/lib/core/services";
import type { Localized } from "@/lib/core/text/language";
import { localize } from "@/lib/core/text/localize";
import { checkMayApprove } from "@/lib/core/writes/own-approval";
import { type ShownToNeeds, writesShownTo } from "@/lib/core/writes/shown-to";
import { listWriteForms } from "@/lib/core/writes/visible";
import type { Write } from "@/lib/core/writes/write";
import type { RequestContext } from "@/lib/features/route";
import { listUnusual } from "./unusual";

export type InboxNeeds = ShownToNeeds & Pick<Services, "writes">;

export interface InboxItem {
  write: Write;
  /** The forms from the top down to the written one, and then its subforms, each with only the written fields. */
  forms: Form[];
  unusual: Localized[];
  /** Why this reader, who may decide others, may not approve this one. */
  obstacle?: Localized;
}

export interface Inbox {
  /** Oldest first. */
  items: InboxItem[];
  mayDecide: boolean;
  /** For one who may decide: how many more wait, which their role does not let them see. */
  outsideRole: number;
}

export interface Decision {
  approved: boolean;
  reason?: string;
}

const listFields = ({ values, subforms }: Write): string[] =>
  [values, ...subforms.flatMap(({ rows }) => rows)].flatMap(Object.keys);

/** Nobody approves what they cannot see the whole of. */
function checkApprover({ profile }: InboxNeeds, person: Person, whole: Write, shown: Write): void {
  checkMayApprove(profile, person, whole);
  if (listFields(shown).length < listFields(whole).length)
    throw new Failure("not_allowed", localize("inbox.partlyHidden"), "Ask another approver.");
}

function findObstacle(...facts: Parameters<typeof checkApprover>): Localized | undefined {
  try {
    checkApprover(...facts);
    return undefined;
  } catch (error) {
    if (!isFailure(error)) throw error;
    return error.localizedMessage;
  }
}

/** All that waits, and the writes that `also` names, whatever has become of them. It asks Priority nothing. */
export async function readInbox(
  needs: InboxNeeds,
  { person, operator }: RequestContext,
  also: string[],
): Promise<Inbox> {
  const [show, catalog] = await Promise.all([writesShownTo(needs, person), needs.catalog.get()]);
  const pending = needs.writes.pending();
  const others = [...new Set(also)]
    .filter((id) => !pending.some((write) => write.id === id))
    .flatMap((id) => needs.writes.page({ write: id }).writes);
  const mayDecide = operator || person?.can.approve === true;
  const items = [...pending, ...others].flatMap((whole): InboxItem | [] => {
    const write = show(whole);
    if (!write) return [];
    const written = listFields(write);
    const forms = listWriteForms(catalog, write).map((form) => ({
      ...form,
      fields: form.fields.filter(({ name }) => written.includes(name)),
      subforms: [],
      defaultColumns: undefined,
    }));
    const obstacle = person && mayDecide ? findObstacle(needs, person, whole, write) : undefined;
    return { write, forms, unusual: listUnusual(write, forms[write.parents.length]), obstacle };
  });
  return {
    items: items.sort((one, other) => one.write.number - other.write.number),
    mayDecide,
    outsideRole: mayDecide ? pending.filter((write) => !items.some((item) => item.write.id === write.id)).length : 0,
  };
}

/** Decides one write as the caller, and gives it as they may see it. */
export async function decide(
  needs: InboxNeeds,
  { person, signal }: RequestContext,
  id: string,
  { approved, reason }: Decision,
): Promise<Write> {
  const { writes } = needs;
  const show = await writesShownTo(needs, person);
  const whole = writes.get(id);
  const shown = show(whole);
  if (!shown) throw new Failure("not_found", localize("errors.noSuchWrite"), "Reload the page.");
  if (person && approved) checkApprover(needs, person, whole, shown);
  const decided = approved ? await writes.approve(id, signal, person, reason) : writes.decline(id, person, reason);
  return show(decided) ?? { ...shown, status: decided.status };
}

/** Each stands alone: one that cannot be decided does not stop the others. Gives the problems by id. */
export async function decideSeveral(
  needs: InboxNeeds,
  context: RequestContext,
  { ids, ...decision }: Decision & { ids: string[] },
): Promise<{ problems: Record<string, Problem> }> {
  const outcomes = ids.map((id) =>
    decide(needs, context, id, decision).then(
      () => [],
      (error: unknown) => [[id, toProblem(error)] as const],
    ),
  );
  return { problems: Object.fromEntries((await Promise.all(outcomes)).flat()) };
}
