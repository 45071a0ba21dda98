import type { CallDetail, Touch, TouchedRow } from "@/lib/core/activity/call";
import { type FormPath, formPathId, type Key, keyId, type Row } from "@/lib/core/catalog/address";
import type { Field, Form } from "@/lib/core/catalog/form";
import type { Write } from "@/lib/core/writes/write";
import { listFormNames, type Recording } from "./recording";

export interface KnownRow {
  key: Key;
  /** A field that no call read is missing. */
  values: Row;
}

/** What the log knows of one form path at one moment. */
export interface RecordedSheet {
  formPath: FormPath;
  rows: KnownRow[];
  /** The fields that calls asked for by name, or changed. */
  named: Set<string>;
}

/** A call that took more fields than this took whatever there was, and the form's usual columns stand for them. */
export const MOST_NAMED = 14;

/** The journal holds the old values that were last checked, and the call those of its own moment. */
export function findWrite({ writes }: Recording, call: CallDetail): Write | undefined {
  const write = writes.find(({ agent }) => agent?.call === call.id);
  return write && { ...write, before: call.touches[0]?.rows[0]?.before };
}

/** What Priority held once the call was over. A write's values count only if it was saved. */
function stored(touch: Touch, row: TouchedRow, write: Write | undefined): Row {
  if (touch.mark !== "written") return touch.mark === "read" && !write ? row.values : (row.before ?? {});
  return (write && formPathId(write) === formPathId(touch) && write.record) || row.values;
}

/** By `formPathId`, after these calls in this order. A list comes to the top, and a single row stays where it was. */
export function sheetsAfter(recording: Recording, calls: CallDetail[]): Map<string, RecordedSheet> {
  const formPaths = new Map<string, Omit<RecordedSheet, "rows"> & { lastFirst: Map<string, KnownRow> }>();

  function learn({ parents, form }: FormPath, learnt: KnownRow[], named: string[]): void {
    const formPath = { parents, form };
    const known = formPaths.get(formPathId(formPath)) ?? {
      formPath,
      lastFirst: new Map<string, KnownRow>(),
      named: new Set<string>(),
    };
    for (const { key, values } of learnt.toReversed()) {
      const id = keyId(key);
      const earlier = known.lastFirst.get(id)?.values;
      if (learnt.length > 1) known.lastFirst.delete(id);
      known.lastFirst.set(id, { key, values: { ...earlier, ...key, ...values } });
    }
    for (const name of named) known.named.add(name);
    formPaths.set(formPathId(formPath), known);
  }

  for (const call of calls) {
    const write = findWrite(recording, call);
    for (const touch of call.touches) {
      for (const [depth, { form, key }] of touch.parents.entries())
        learn({ parents: touch.parents.slice(0, depth), form }, [{ key, values: {} }], []);
      const rows = touch.rows.map((row) => ({ key: row.key, values: stored(touch, row, write) }));
      const named = write || (rows.length > 0 && touch.fields.length <= MOST_NAMED) ? touch.fields : [];
      learn(touch, rows, [...named, ...touch.rows.flatMap(({ planted }) => planted ?? [])]);
    }
  }
  return new Map(
    [...formPaths].map(([id, { lastFirst, ...sheet }]) => [id, { ...sheet, rows: [...lastFirst.values()].reverse() }]),
  );
}

/** Stands for a field that the form did not have, such as one that a refused write named. */
export function plainField(name: string): Field {
  return { name, label: { he: name, en: name }, type: "text", readOnly: false, mandatory: false, autoUnique: false };
}

export function formOn({ forms }: Recording, path: string[]): Form {
  const name = path.at(-1) ?? "";
  const blank = { property: name, type: name, single: false, key: [], fields: [], subforms: [] };
  return forms.find((form) => form.path.join() === path.join()) ?? { ...blank, name, title: { he: name, en: name } };
}

/** The form with only the columns of which the log has something to show, in the form's own order. */
export function shownForm(recording: Recording, { formPath, rows, named }: RecordedSheet): Form {
  const form = formOn(recording, listFormNames(formPath));
  const known = new Set(rows.flatMap(({ values }) => Object.keys(values)));
  const usual = form.defaultColumns?.filter((name) => known.size === 0 || known.has(name)) ?? known;
  const wanted = new Set([...usual, ...named]);
  const isShown = ({ name, autoUnique }: Field): boolean =>
    wanted.has(name) || (!autoUnique && form.key.includes(name));
  const fields = form.fields.length > 0 ? form.fields.filter(isShown) : [...wanted].map(plainField);
  return { ...form, fields, defaultColumns: undefined };
}
