import type { InfiniteData, QueryClient } from "@tanstack/react-query";
import { api } from "@/components/api/request";
import { keyId, keyOf, type Place, placeId, type Row } from "@/lib/catalog/address";
import type { Form } from "@/lib/catalog/form";
import { holdsRemarks, TEXT_FIELD } from "@/lib/display/content";
import { remarkHtml } from "@/lib/entry/remark";
import { readTypedRow, type TypedRow } from "@/lib/entry/typed-row";
import { isFailure, problemOf } from "@/lib/failure";
import type { Page } from "@/lib/records/query";
import { changeEdit, type Edit, findEdit, keepTyped, type Refusal, useEdits } from "./edits";

/** What is typed under HTML remarks is added to them, and replaces nothing. */
export function addsRemark(form: Form): boolean {
  return form.single && holdsRemarks(form);
}

export function changesOf(form: Form, { typed, base }: Edit): TypedRow {
  if (!addsRemark(form)) return readTypedRow(form, typed, base);
  const text = typed[TEXT_FIELD]?.trim();
  return { values: text ? { [TEXT_FIELD]: remarkHtml(text) } : {}, faults: [] };
}

async function send(form: Form, edit: Edit): Promise<{ saved: Row } | Refusal> {
  const { place, key, base } = edit;
  const { values } = changesOf(form, edit);
  const expect = key && Object.fromEntries(Object.keys(values).map((name) => [name, base[name] ?? null]));
  const write = addsRemark(form) ? { key: {}, values: { ...values, APPEND: true } } : { key, values, expect };
  try {
    const { status, record, problem, said } = await api.writes.post({ ...place, ...write });
    if (status === "written") return { saved: { ...base, ...values, ...record } };
    return { outcome: status === "refused" || status === "not_applied" ? status : "unknown", problem, said };
  } catch (error) {
    return isFailure(error) ? { outcome: "refused", problem: problemOf(error) } : { outcome: "unknown" };
  }
}

/** So that the row does not fall back to its old values, or vanish, until the list is read again. */
function showSaved(client: QueryClient, form: Form, place: Place, saved: Row, isNew: boolean): void {
  const isIt = (row: Row): boolean => keyId(keyOf(form, row)) === keyId(keyOf(form, saved));
  const isTop = place.parents.length === 0;
  client.setQueriesData<InfiniteData<Page>>({ queryKey: ["rows", placeId(place), "list"], type: "active" }, (data) => {
    if (!data) return data;
    const lacksIt = isNew && !data.pages.some(({ rows }) => rows.some(isIt));
    const pages = data.pages.map((page, index) => {
      const rows = page.rows.map((row) => (isIt(row) ? saved : row));
      const takesIt = lacksIt && index === (isTop ? 0 : data.pages.length - 1);
      return { ...page, rows: takesIt ? rows.toSpliced(isTop ? 0 : rows.length, 0, saved) : rows };
    });
    return { ...data, pages };
  });
}

/** One at a time, so that lines are numbered in the order in which they were typed. */
let queue: Promise<unknown> = Promise.resolve();
const underWay = new Map<string, Promise<Row | undefined>>();

/** Gives the saved row. A refusal keeps the edit, and opens the dialog that explains it. */
export function saveEdit(
  client: QueryClient,
  form: Form,
  id: string,
  onSaved: (row: Row) => void,
): Promise<Row | undefined> {
  const sent = findEdit(id);
  const earlier = underWay.get(id);
  // Whatever was typed since the earlier save left goes after it.
  if (earlier) return earlier.then(async (row) => row && ((await saveEdit(client, form, id, onSaved)) ?? row));
  if (!sent || Object.keys(changesOf(form, sent).values).length === 0) return Promise.resolve(undefined);

  changeEdit(id, () => ({ saving: true, refusal: undefined }));
  const saving = queue.then(async () => {
    const result = await send(form, sent);
    underWay.delete(id);
    if (!("saved" in result)) {
      changeEdit(id, () => ({ saving: false, refusal: result }));
      useEdits.setState({ explaining: id });
      return undefined;
    }
    const { saved } = result;
    showSaved(client, form, sent.place, saved, !sent.key || form.single);
    changeEdit(id, () => ({ saving: false, key: keyOf(form, saved), base: saved }));
    keepTyped(id, (name, text) => text !== sent.typed[name]);
    onSaved(saved);
    return saved;
  });
  queue = saving;
  underWay.set(id, saving);
  return saving;
}
