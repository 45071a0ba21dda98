import type { Touch } from "@/lib/core/activity/call";
import { withoutSuffix } from "@/lib/core/catalog/address";
import { formAt } from "@/lib/core/catalog/locate";
import { isFailure } from "@/lib/core/errors/failure";
import type { Services } from "@/lib/core/services";
import type { Localized } from "@/lib/core/text/language";
import { listFormNames, type RecordedForm } from "./recording";

export interface RunForms {
  of(run: number): RecordedForm[];
  /** The titles of its top-level forms, in the order in which it used them. */
  titles(run: number): Localized[];
}

/** A total names a line's field through its subform, as in ORDERITEMS_SUBFORM.QPRICE. */
function listFormPaths(touch: Touch<unknown>): string[][] {
  const path = listFormNames(touch);
  const below = touch.fields.filter((name) => name.includes(".")).map((name) => name.split(".").slice(0, -1));
  return [path, ...below.map((subforms) => [...path, ...subforms.map(withoutSuffix)])];
}

/** Keeps each form's labels and types beside the run that used it, since the schema may change or be out of reach later. */
export function keepRunForms({
  database,
  activity,
  catalog,
  writes,
}: Pick<Services, "database" | "activity" | "catalog" | "writes">): RunForms {
  function keep(run: number, path: string[]): void {
    const [parents, name, loaded] = [path.slice(0, -1), path.at(-1), catalog.now()];
    if (!name || !loaded) return;
    if (database.get("SELECT 1 FROM run_forms WHERE run = ? AND path = ?", run, path.join("/"))) return;
    keep(run, parents);
    try {
      const form = formAt(loaded, { parents: parents.map((form) => ({ form })), form: name });
      const recorded: RecordedForm = { ...form, subforms: [], path };
      const title = parents.length === 0 ? JSON.stringify(form.title) : null;
      database.run("INSERT INTO run_forms VALUES (?, ?, ?, ?)", run, path.join("/"), title, JSON.stringify(recorded));
    } catch (error) {
      // A refused write can name a form that does not exist.
      if (!isFailure(error)) throw error;
    }
  }

  let seen = activity.revision();
  activity.listen(() => {
    for (const { event, data } of activity.changedAfter(seen)) {
      seen = data.revision;
      if (event === "call") for (const path of data.touches.flatMap(listFormPaths)) keep(data.run, path);
    }
  });
  writes.watch((write) => {
    for (const { form } of write.subforms) if (write.agent) keep(write.agent.run, [...listFormNames(write), form]);
  });

  const column = <T>(name: "form" | "title", run: number): T[] =>
    database
      .all<{ json: string }>(`SELECT ${name} AS json FROM run_forms WHERE run = ? AND json NOTNULL ORDER BY rowid`, run)
      .map(({ json }) => JSON.parse(json));
  return { of: (run) => column("form", run), titles: (run) => column("title", run) };
}
