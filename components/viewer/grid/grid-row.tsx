// biome-ignore-all lint/a11y/useSemanticElements: a table cannot place virtualised rows and columns
// biome-ignore-all lint/a11y/useFocusableInteractive: the grid keeps the focus and names its active cell

import type { VirtualItem } from "@tanstack/react-virtual";
import { type CSSProperties, memo, type ReactNode } from "react";
import { CellValue, EditableCell, EditMark } from "@/components/form/editing/cell";
import { RowProposal } from "@/components/form/proposals/row-proposal";
import type { Edit } from "@/components/form/state/edits";
import { hasAddresses } from "@/components/form/state/use-cursor";
import { newRowId } from "@/components/form/state/use-new-rows";
import type { FormController } from "@/components/form/state/use-pane";
import { type Marks, RowMark } from "@/components/viewer/marks";
import { Change } from "@/components/viewer/values/write-values";
import { addressId, type FormPath, pickKey, type Row } from "@/lib/core/catalog/address";
import type { Form } from "@/lib/core/catalog/form";
import type { Write } from "@/lib/core/writes/write";
import styles from "./grid.module.css";
import type { GridColumn } from "./use-columns";

interface Props {
  form: Form;
  place: FormPath;
  row: Row;
  index: number;
  rowIndex: number;
  top: number;
  columns: GridColumn[];
  inSight: VirtualItem[];
  marks: Marks;
  endsGathered: boolean;
  /** Set on the current row. */
  cursor?: { id: string; column: number; pane: FormController };
  edit?: Edit;
  /** An agent's change that awaits approval. */
  proposal?: Write;
}

export function cellBox({ start, size }: VirtualItem): CSSProperties {
  return { insetInlineStart: start, inlineSize: size };
}

export const GridRow = memo(function GridRow(props: Props): ReactNode {
  const { form, place, row, columns, marks, cursor, edit, proposal } = props;
  const address = hasAddresses(form) && !newRowId(row) ? { ...place, key: pickKey(form, row) } : undefined;
  return (
    <div
      role="row"
      aria-rowindex={props.rowIndex}
      aria-selected={cursor !== undefined}
      data-index={props.index}
      data-address={address && addressId(address)}
      data-ends-gathered={props.endsGathered || undefined}
      className={styles.row}
      style={{ insetBlockStart: props.top }}
      {...(address && marks.row(address.key))}
    >
      <div role="gridcell" aria-colindex={1} className={styles.gutter}>
        {address && !edit ? <RowMark address={address} /> : (edit || newRowId(row)) && <EditMark edit={edit} />}
      </div>
      {props.inSight.map((item) => {
        const field = columns[item.index]?.field;
        return (
          field && (
            <div
              key={field.name}
              id={cursor?.column === item.index ? cursor.id : undefined}
              role="gridcell"
              aria-colindex={item.index + 2}
              data-field={field.name}
              className={styles.cell}
              style={cellBox(item)}
              {...(address && marks.cell(address.key, field.name))}
            >
              {proposal && field.name in proposal.values && !edit ? (
                <Change write={proposal} field={field} />
              ) : cursor?.column === item.index && !cursor.pane.level.draft ? (
                <EditableCell pane={cursor.pane} field={field} />
              ) : (
                <CellValue
                  {...{ form, field, row, address, edit }}
                  filled={cursor?.pane.editing.codes.names[field.name]}
                />
              )}
            </div>
          )
        );
      })}
      {proposal && cursor && <RowProposal write={proposal} />}
    </div>
  );
});
