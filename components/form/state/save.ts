import type { InfiniteData, QueryClient } from "@tanstack/react-query";
import { type FormPath, formPathId, keyId, pickKey, type Row } from "@/lib/core/catalog/address";
import type { Form } from "@/lib/core/catalog/form";
import { readTypedRow, type Typed, type TypedRow } from "@/lib/core/entry/typed-row";
import { toProblem } from "@/lib/core/errors/failure";
import type { Page } from "@/lib/core/records/query";
import { type Attempt, changeEdit, type Edit, findEdit, keepTyped, newEditId, type Refusal, useEdits } from "./edits";
import { postWrite, type SaveOutcome } from "./post-write";
import { countInputs } from "./type-ahead";

export function listChanges(form: Form, { typed, base }: Pick<Edit, "typed" | "base">): TypedRow {
  return readTypedRow(form, typed, base);
}

async function send(form: Form, edit: Edit, attempt: Attempt): Promise<SaveOutcome> {
  const { formPath, key } = edit;
  const { base, requestId } = attempt;
  const { values } = listChanges(form, attempt);
  const expect = key && Object.fromEntries(Object.keys(values).map((name) => [name, base[name] ?? null]));
  changeEdit(edit.id, () => ({ unanswered: attempt }));
  const result = await postWrite(
    { ...formPath, key, values, expect, request_id: requestId },
    attempt === edit.unanswered,
  );
  return "saved" in result ? { saved: { ...base, ...values, ...result.saved } } : result;
}

/** So that the row does not fall back to its old values, or vanish, until the list is read again. */
function showSaved(client: QueryClient, form: Form, formPath: FormPath, saved: Row, isNew: boolean): void {
  const isIt = (row: Row): boolean => keyId(pickKey(form, row)) === keyId(pickKey(form, saved));
  const isTop = formPath.parents.length === 0;
  client.setQueriesData<InfiniteData<Page>>(
    { queryKey: ["rows", formPathId(formPath), "list"], type: "active" },
    (data) => {
      if (!data) return data;
      const lacksIt = isNew && !data.pages.some(({ rows }) => rows.some(isIt));
      const pages = data.pages.map((page, index) => {
        const rows = page.rows.map((row) => (isIt(row) ? saved : row));
        const takesIt = lacksIt && index === (isTop ? 0 : data.pages.length - 1);
        return { ...page, rows: takesIt ? rows.toSpliced(isTop ? 0 : rows.length, 0, saved) : rows };
      });
      return { ...data, pages };
    },
  );
  client.setQueriesData<Row[]>({ queryKey: ["rows", formPathId(formPath), "by key"] }, (rows) =>
    rows?.some(isIt) ? rows.map((row) => (isIt(row) ? saved : row)) : undefined,
  );
}

interface Save {
  client: QueryClient;
  form: Form;
  id: string;
  onSaved: (row: Row) => void;
}

async function sendAndRecord({ client, form, id, onSaved }: Save, edit: Edit, attempt: Attempt): Promise<SaveOutcome> {
  const result = await send(form, edit, attempt);
  if ("outcome" in result) {
    if (result.outcome !== "unknown") changeEdit(id, () => ({ unanswered: undefined }));
    return result;
  }
  const { saved } = result;
  changeEdit(id, () => ({ key: pickKey(form, saved), base: saved, unanswered: undefined }));
  // A box that was opened meanwhile must not close under the next key.
  keepTyped(id, (name, text, { openField }) => text !== attempt.typed[name] || name === openField);
  onSaved(saved);
  showSaved(client, form, edit.formPath, saved, !edit.key || form.single);
  return result;
}

/** An earlier request that got no answer is settled first, by repeating it: it may have made the row already. */
async function sendTyped(save: Save, asked: Typed): Promise<SaveOutcome | undefined> {
  const before = findEdit(save.id);
  const earlier = before?.unanswered && (await sendAndRecord(save, before, before.unanswered));
  const edit = findEdit(save.id);
  if (!edit || edit.unanswered) return earlier;
  // What was typed after this save was asked for may be half a word, and waits for the next one.
  const typed = Object.fromEntries(Object.entries(asked).filter(([name]) => name in edit.typed));
  const attempt = { requestId: newEditId(), base: edit.base, typed };
  return Object.keys(listChanges(save.form, attempt).values).length > 0 ? sendAndRecord(save, edit, attempt) : earlier;
}

/** One at a time, so that lines are numbered in the order in which they were typed. */
let queue: Promise<unknown> = Promise.resolve();
const underWay = new Map<string, Promise<Row | undefined>>();

/** Rows that were read before this would lack what was just typed into them. */
export function savesEnded(formPath: FormPath): Promise<unknown> {
  const { edits } = useEdits.getState();
  return Promise.allSettled(
    edits.map((edit) => formPathId(edit.formPath) === formPathId(formPath) && underWay.get(edit.id)),
  );
}

/**
 * Gives the saved row. A refusal keeps the edit. Its dialog opens only if the person has not gone on working, since it
 * would swallow their keys and then take the cursor back to this row.
 */
export function saveEdit(save: Save, typed = findEdit(save.id)?.typed): Promise<Row | undefined> {
  const { form, id } = save;
  const earlier = underWay.get(id);
  if (earlier) return earlier.then(async (row) => row && ((await saveEdit(save, typed)) ?? row));
  const edit = findEdit(id);
  if (!edit || !typed || (!edit.unanswered && Object.keys(listChanges(form, { ...edit, typed }).values).length === 0))
    return Promise.resolve(undefined);

  const inputs = countInputs();
  changeEdit(id, () => ({ saving: true, refusal: undefined }));
  const saving = queue
    .then(() => sendTyped(save, typed))
    .catch((error: unknown): Refusal => ({ outcome: "unknown", problem: toProblem(error) }))
    .then((result) => {
      underWay.delete(id);
      const refusal = result && "outcome" in result ? result : undefined;
      changeEdit(id, () => ({ saving: false, refusal }));
      if (refusal && inputs === countInputs()) useEdits.setState({ explaining: id });
      return result && "saved" in result ? result.saved : undefined;
    });
  queue = saving.catch(() => undefined);
  underWay.set(id, saving);
  return saving;
}
