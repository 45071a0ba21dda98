// biome-ignore-all lint/a11y/useSemanticElements lint/a11y/useFocusableInteractive: a row of the grid, which keeps the focus
import { Search } from "lucide-react";
import { memo, type ReactNode, type RefObject, use, useEffect, useEffectEvent, useId, useRef } from "react";
import { Grid } from "@/components/viewer/grid/grid";
import styles from "@/components/viewer/grid/grid.module.css";
import { GridCells, GridRow, type RowFrame } from "@/components/viewer/grid/grid-row";
import type { DrawnColumn, GridScroller } from "@/components/viewer/grid/use-grid-window";
import { Change } from "@/components/viewer/values/write-values";
import { type FormPath, formPathId, pickKey, type Row } from "@/lib/core/catalog/address";
import type { Form } from "@/lib/core/catalog/form";
import type { Write } from "@/lib/core/writes/write";
import { CellValue, EditableCell, EditMark } from "./editing/cell";
import { GhostRow, useGhost } from "./proposals/ghost-row";
import { RowProposal } from "./proposals/row-proposal";
import { useRowProposals } from "./proposals/use-writes";
import { QueryInput } from "./query-input";
import type { Edit } from "./state/edits";
import { OnScreen } from "./state/on-screen";
import { sortBy } from "./state/query-actions";
import { hasAddresses } from "./state/use-cursor";
import { type FormController, ROWS_AHEAD } from "./state/use-form-controller";
import { newRowId } from "./state/use-new-rows";
import { useGridMouse } from "./use-grid-mouse";

interface RowProps extends RowFrame {
  form: Form;
  formPath: FormPath;
  row: Row;
  endsGathered: boolean;
  /** It is one of the rows behind a report's figure. */
  isLinked: boolean;
  /** Set on the current row. */
  cursor?: { id: string; column: number; controller: FormController };
  edit?: Edit;
  /** An agent's change that awaits approval. */
  proposal?: Write;
}

const LiveRow = memo(function LiveRow({
  form,
  formPath,
  row,
  endsGathered,
  isLinked,
  cursor,
  edit,
  proposal,
  ...frame
}: RowProps): ReactNode {
  const address = hasAddresses(form) && !newRowId(row) ? { ...formPath, key: pickKey(form, row) } : undefined;
  function cell({ field, index }: DrawnColumn): ReactNode {
    if (proposal && field.name in proposal.values && !edit) return <Change write={proposal} field={field} />;
    if (cursor?.column === index && !cursor.controller.viewState.draft)
      return <EditableCell controller={cursor.controller} field={field} />;
    return (
      <CellValue {...{ form, field, row, address, edit }} filled={cursor?.controller.editing.codes.names[field.name]} />
    );
  }
  return (
    <GridRow
      {...{ frame, address, cell }}
      gutter={edit || newRowId(row) ? <EditMark edit={edit} /> : undefined}
      cursorCell={cursor}
      aria-selected={cursor !== undefined}
      data-linked={isLinked || undefined}
      data-edited={edit && true}
      data-ends-gathered={endsGathered || undefined}
      data-overhangs={proposal && cursor && true}
    >
      {proposal && cursor && <RowProposal write={proposal} />}
    </GridRow>
  );
});

/** Scrolls after the cursor, and to what a link or a call reveals. */
function useScrolling(controller: FormController): RefObject<GridScroller | null> {
  const { form, viewState, shown, cursor, field } = controller;
  const grid = useRef<GridScroller>(null);
  const onScreen = use(OnScreen);
  const show = useEffectEvent((rows: number[], fields: string[]) => {
    if (!onScreen) return;
    grid.current?.showRows(rows);
    grid.current?.showColumns(fields);
  });
  const formPath = formPathId(controller.formPath);
  // Another place or query starts at its cursor too.
  useEffect(() => show([Math.max(cursor.index, 0)], []), [cursor.index, formPath, controller.where, viewState.sort]);
  // Only a move of the cursor scrolls, not a column added before it.
  useEffect(() => show([], field ? [field.name] : []), [field?.name, viewState.draft === undefined]);
  useEffect(() => {
    if (!viewState.revealed || !shown.settled) return;
    const fields = controller.revealedFields.filter((name) => !form.key.includes(name));
    // A call's columns are gathered at the start of the row.
    const first = controller.columns.shown.slice(0, 1).map((column) => column.field.name);
    show(listRevealedRows(controller), viewState.revealed.byCall ? first : fields);
  }, [viewState.revealed, shown.settled]);
  return grid;
}

function listRevealedRows({ viewState, shown }: FormController): number[] {
  return viewState.revealed?.keys.flatMap((key) => shown.indexOf(key) ?? []) ?? [];
}

/** The rows of the call that is being followed, until a person moves the cursor off them. */
function listTouchedRows(controller: FormController): number[] | undefined {
  const { viewState, shown, cursor } = controller;
  if (!viewState.revealed?.byCall || !shown.settled || viewState.draft) return undefined;
  const rows = listRevealedRows(controller);
  return rows.length === 0 || rows[0] === cursor.index ? rows : undefined;
}

/** Makes room for a call's rows, unless it touched the subform too. */
function foldSubform({ viewState, update }: FormController): void {
  if (viewState.child !== null && !viewState.child?.revealed?.byCall) update((now) => ({ ...now, child: null }));
}

/** Fills the grid with a live form's rows, with its cursor, query, edits and proposals. */
export function LiveGrid({ controller }: { controller: FormController }): ReactNode {
  const { form, formPath, viewState, shown, columns, loaded } = controller;
  const grid = useScrolling(controller);
  const ghost = useGhost(formPath);
  const proposalOn = useRowProposals(form, formPath);
  const mouse = useGridMouse(controller);
  const cursor = {
    id: useId(),
    row: controller.cursor.index,
    column: columns.shown.findIndex(({ field }) => field === controller.field),
    controller,
  };
  const queryRows = viewState.draft ? 1 : 0;

  const pinnedRows = (drawn: DrawnColumn[]): ReactNode => (
    <>
      {viewState.draft && (
        <div role="row" aria-rowindex={2} className={styles.queryRow}>
          <GridCells
            columns={drawn}
            gutter={<Search />}
            cell={({ field }) => (
              <QueryInput controller={controller} field={field} isCursor={field === controller.field} />
            )}
          />
        </div>
      )}
      {ghost && <GhostRow ghost={ghost} columns={drawn} />}
    </>
  );

  return (
    <Grid
      ref={grid}
      {...{ form, formPath, cursor }}
      columns={columns.shown}
      columnActions={{ sort: viewState.sort, sortBy: (name) => sortBy(controller, name), move: columns.move }}
      rowCount={shown.rows.length}
      touchedRows={listTouchedRows(controller)}
      onCramped={() => foldSubform(controller)}
      onRoom={columns.setRoom}
      pinned={{ height: queryRows + (ghost?.rows ?? 0), counted: queryRows, render: pinnedRows }}
      onReach={(index) => index >= shown.rows.length - ROWS_AHEAD && loaded.loadMore?.()}
      {...(!loaded.lastPage?.complete && { "aria-rowcount": -1 })}
      aria-busy={!shown.settled && controller.faults.length === 0}
      aria-activedescendant={controller.cursor.row && !viewState.draft ? cursor.id : undefined}
      tabIndex={viewState.draft ? -1 : 0}
      data-cursor={viewState.draft ? undefined : true}
      data-querying={viewState.draft ? true : undefined}
      {...mouse}
    >
      {(frame) => {
        const row = shown.rows[frame.index];
        return (
          <LiveRow
            key={frame.index}
            {...frame}
            {...{ form, formPath }}
            row={row ?? {}}
            endsGathered={frame.index === shown.gathered - 1}
            isLinked={
              viewState.linked !== undefined && !viewState.linked.isAllRead && shown.numberOf(frame.index) !== undefined
            }
            cursor={frame.index === cursor.row ? cursor : undefined}
            proposal={proposalOn(row)}
            edit={controller.editing.getRowEdit(row)}
          />
        );
      }}
    </Grid>
  );
}
