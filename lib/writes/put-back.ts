import { Failure } from "@/lib/failure";
import { project } from "@/lib/records/reading";
import type { Intent } from "./intent";
import { canPutBack, type Write } from "./write";

/** The update that restores another's old values, provided that nobody has changed them since. */
export function putBackIntent(write: Write): Intent {
  const { parents, form, key, before, record } = write;
  if (!canPutBack(write) || !before || !record) {
    throw new Failure(
      "unsupported",
      "Only an update that was saved can be put back.",
      "Nothing is ever deleted from here.",
    );
  }
  const fields = Object.keys(before).filter((field) => before[field] !== record[field]);
  if (fields.length === 0)
    throw new Failure("unsupported", "This update changed no value.", "There is nothing to put back.");
  return { parents, form, key, values: project(before, fields), expect: project(record, fields) };
}
