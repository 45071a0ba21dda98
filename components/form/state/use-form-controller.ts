import { use, useEffect, useMemo } from "react";
import { useIsRateLimited } from "@/components/api/status";
import { type Columns, useColumns } from "@/components/viewer/grid/use-columns";
import { type FormPath, formPathId } from "@/lib/core/catalog/address";
import { FILE_FIELD, holdsFiles, listedFields } from "@/lib/core/catalog/content";
import type { Field, Form } from "@/lib/core/catalog/form";
import { newestFirst } from "@/lib/core/display/newest-first";
import { type ExampleFault, readExample } from "@/lib/core/entry/query-by-example";
import type { Condition, Sort } from "@/lib/core/records/query";
import type { Write } from "@/lib/core/writes/write";
import { OnScreen } from "./on-screen";
import { type Cursor, useCursor } from "./use-cursor";
import { type Editing, useEditing } from "./use-editing";
import { useKeptRow } from "./use-kept-row";
import { type Recent, useRecent, widen } from "./use-recent";
import { type LoadedRows, useRows } from "./use-rows";
import { type ShownRows, useShownRows } from "./use-shown-rows";
import { useUnchangedFor } from "./use-unchanged-for";
import { type FormViewState, findLink, type UpdateViewState } from "./view-state";

/** The next page is asked for this many rows before it is needed. */
export const ROWS_AHEAD = 30;
/** A call that read more fields than this read the whole row, and showing them all would point at nothing. */
const MOST_REVEALED_FIELDS = 24;
const REST_MS = { rateLimited: 400, free: 60 };

/** One form or subform as it stands on the screen. The toolbar, both views and the keyboard all work on this. */
export interface FormController {
  form: Form;
  formPath: FormPath;
  viewState: FormViewState;
  update: UpdateViewState;
  view: "list" | "record";
  where: Condition[];
  anyOf?: Condition[];
  /** Set while `where` is only a window of recent dates. */
  recent?: Recent;
  order?: Sort[];
  /** What keeps the level's query from running. */
  faults: ExampleFault[];
  loaded: LoadedRows;
  shown: ShownRows;
  cursor: Cursor;
  columns: Columns;
  /** The field that the cursor is in. */
  field?: Field;
  revealedFields: string[];
  editing: Editing;
}

/** The controller before what a person typed is laid over it. */
export type StoredController = Omit<FormController, "editing">;

export function useFormController(
  form: Form,
  formPath: FormPath,
  viewState: FormViewState,
  update: UpdateViewState,
  proposals: Write[],
): FormController {
  const { example, sort, revealed, draftFault } = viewState;
  const isSubform = formPath.parents.length > 0;
  const link = findLink(viewState);
  const { where: typed, faults } = useMemo(() => readExample(form.fields, example), [form, example]);
  const recent = useRecent(form, viewState);
  const where = useMemo(
    () => (recent ? [recent.condition] : [...(link?.where ?? []), ...typed]),
    [recent, link, typed],
  );
  const anyOf = link?.any_of;
  const rested = useUnchangedFor(useIsRateLimited() ? REST_MS.rateLimited : REST_MS.free, formPathId(formPath));
  const enabled = use(OnScreen) && faults.length === 0 && (rested || !isSubform);

  const order = sort ? [sort] : isSubform ? undefined : newestFirst(form);
  const request = { ...formPath, where, any_of: anyOf, order_by: order, fields: listedFields(form) };
  // With faults `where` is only part of the query, and must not find that part's rows in the cache.
  const loaded = useRows({ ...request, ...(faults.length > 0 && { example }) }, enabled);
  const emptyWindow = loaded.lastPage?.complete && loaded.rows.length === 0 ? recent : undefined;
  useEffect(() => {
    if (emptyWindow) update((now) => (now.widened === viewState.widened ? widen(now) : now));
  }, [emptyWindow, viewState.widened, update]);
  const listed = useShownRows(form, formPath, loaded, revealed?.keys, enabled);
  const shown = useKeptRow(form, formPath, viewState.row, listed, enabled);
  const cursor = useCursor(form, formPath, viewState, update, shown);
  useEffect(() => {
    if (cursor.index >= shown.rows.length - ROWS_AHEAD) loaded.loadMore?.();
  });

  const revealedFields = useMemo(
    () => (revealed && revealed.fields.length <= MOST_REVEALED_FIELDS ? revealed.fields : []),
    [revealed],
  );
  const needed = useMemo(
    () => [
      ...revealedFields,
      ...Object.keys(example),
      ...[sort?.field, draftFault?.field].filter((name) => name !== undefined),
      ...(holdsFiles(form) ? [FILE_FIELD] : []),
    ],
    [form, revealedFields, example, sort, draftFault],
  );
  const columns = useColumns(form, {
    needed,
    rows: shown.rows,
    changes: proposals,
    touched: revealed?.byCall ? revealedFields : undefined,
  });

  const view = form.single ? "record" : (viewState.view ?? "list");
  const fields = view === "list" ? columns.shown.map((column) => column.field) : form.fields;
  const field = fields.find(({ name }) => name === viewState.field) ?? fields[0];
  const stored = {
    form,
    formPath,
    viewState,
    update,
    view,
    where,
    anyOf,
    recent,
    order,
    faults,
    loaded,
    shown,
    cursor,
    columns,
    field,
    revealedFields,
  };
  return { ...stored, ...useEditing(stored) };
}
