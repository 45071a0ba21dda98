// biome-ignore-all lint/a11y/useSemanticElements: a table cannot place virtualised rows and columns
// biome-ignore-all lint/a11y/useFocusableInteractive: the grid keeps the focus and names its active cell

import { Plus } from "lucide-react";
import type { CSSProperties, ReactNode } from "react";
import { GridCells } from "@/components/viewer/grid/grid-row";
import type { DrawnColumn } from "@/components/viewer/grid/use-grid-window";
import { useActivity } from "@/components/viewer/source";
import { FieldValue } from "@/components/viewer/values/field-value";
import type { FormPath } from "@/lib/core/catalog/address";
import type { Write } from "@/lib/core/writes/write";
import styles from "./in-grid.module.css";
import { Proposal } from "./proposal";
import { usePendingRows } from "./use-writes";

const MOST_LINES = 4;
const ESTIMATE_ROWS = 1.6;

export interface Ghost {
  write: Write;
  /** Its height, in the grid's rows. */
  rows: number;
  inFocus: boolean;
}

/** One new row at a time, so that the real ones stay in sight: that of the call in focus, or else the oldest. */
export function useGhost(formPath: FormPath): Ghost | undefined {
  const waiting = usePendingRows(formPath);
  const focus = useActivity((activity) => (waiting.length > 0 ? activity.focus : undefined));
  const write = waiting.find(({ agent }) => agent?.call === focus) ?? waiting[0];
  const lines = write?.subforms.reduce((sum, { rows }) => sum + rows.length + 1, 0) ?? 0;
  const estimate = write?.preview?.estimate ? ESTIMATE_ROWS : 0;
  const warning = write?.identical ? 1 : 0;
  return (
    write && {
      write,
      rows: 3.4 + estimate + warning + Math.min(lines, MOST_LINES + 1),
      inFocus: write.agent?.call === focus,
    }
  );
}

/** A row that does not exist yet, under the grid's header. */
export function GhostRow({ ghost, columns }: { ghost: Ghost; columns: DrawnColumn[] }): ReactNode {
  const { write } = ghost;
  return (
    <div
      role="row"
      className={styles.ghost}
      style={{ "--rows": ghost.rows } as CSSProperties}
      data-touched="pending"
      data-in-focus={ghost.inFocus || undefined}
      data-ghost
    >
      <div className={styles.cells}>
        <GridCells
          columns={columns}
          gutter={<Plus />}
          cell={({ field }) => <FieldValue field={field} value={write.values[field.name]} />}
        />
      </div>
      <div role="gridcell" className={styles.underGhost}>
        <Proposal write={write} layout="strip" />
      </div>
    </div>
  );
}
