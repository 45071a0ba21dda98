import type { Row } from "@/lib/catalog/address";
import type { ProposedWrite } from "@/lib/policy/proposed-write";
import type { Role } from "@/lib/policy/roles";
import { project, type Reading } from "@/lib/records/reading";
import type { Desk } from "./desk";
import type { Intent } from "./intent";
import { checkStillAsSeen, checkStillExpected, lookAtTarget } from "./look";
import { nameOf } from "./outcome";
import { checkRules } from "./rules";
import { checkExpected } from "./values";
import type { Write } from "./write";

interface Subject {
  write: Write;
  checked: ProposedWrite;
  intent: Intent;
  role: Role | undefined;
}

/**
 * The checks that need the ERP's present state: the rules, `expect`, and the values that an approver saw. `onRead`
 * gets the old values even if a check then fails, so that a refusal can show them. Gives the row that an update changes.
 */
export async function checkAgainstErp(
  { services }: Desk,
  reading: Reading,
  { write, checked, intent, role }: Subject,
  onRead: (found: Pick<Write, "before" | "name">) => void,
): Promise<Row | undefined> {
  const { form } = checked.place;
  const row = await lookAtTarget(reading, checked);
  if (row) {
    // Text that is added replaces nothing, so it does not matter what else was added meanwhile.
    if (write.before && !write.appends) checkStillAsSeen(form, write.before, row);
    onRead({ before: project(row, Object.keys(write.values)), name: nameOf(form, row) });
    checkStillExpected(form, checkExpected(form, intent.expect ?? {}), row);
  }
  await checkRules(services, checked, { visit: reading.visit, role });
  return row;
}
