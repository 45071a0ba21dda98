// biome-ignore-all lint/a11y/useSemanticElements: a table cannot place virtualised rows and columns
import { type CSSProperties, type ReactNode, useId, useRef } from "react";
import { useLocale } from "use-intl";
import styles from "@/components/viewer/grid/grid.module.css";
import { GridHeader } from "@/components/viewer/grid/grid-header";
import { GridRow } from "@/components/viewer/grid/grid-row";
import { useGridWindow } from "@/components/viewer/grid/use-grid-window";
import { useMarks } from "@/components/viewer/marks";
import { placeId } from "@/lib/core/catalog/address";
import { GhostRow, useGhost } from "./proposals/ghost-row";
import { useRowProposals } from "./proposals/use-writes";
import type { FormController } from "./state/use-pane";
import { useGridMouse } from "./use-grid-mouse";

export function Grid({ pane }: { pane: FormController }): ReactNode {
  const language = useLocale();
  const { form, place, level, shown, cursor, columns, loaded } = pane;
  const scroller = useRef<HTMLDivElement>(null);
  const cursorId = useId();
  const ghost = useGhost(place);
  const proposalOn = useRowProposals(form, place);
  const sight = useGridWindow(pane, scroller, ghost?.rows ?? 0);
  const marks = useMarks(place);
  const mouse = useGridMouse(pane);
  const headRows = level.draft ? 2 : 1;

  return (
    <div
      ref={scroller}
      role="grid"
      aria-label={form.title[language]}
      aria-colcount={columns.shown.length + 1}
      aria-rowcount={loaded.lastPage?.complete ? shown.rows.length + headRows : -1}
      aria-busy={!shown.settled && pane.faults.length === 0}
      aria-activedescendant={cursor.row && sight.rows.length > 0 && !level.draft ? cursorId : undefined}
      tabIndex={level.draft ? -1 : 0}
      data-cursor={level.draft ? undefined : true}
      data-querying={level.draft ? true : undefined}
      data-place={placeId(place)}
      className={styles.grid}
      style={{ "--row": `${sight.sizes.row}px`, "--gutter": `${sight.sizes.gutter}px` } as CSSProperties}
      {...mouse}
    >
      <div className={styles.canvas} style={{ inlineSize: sight.sizes.width, blockSize: sight.sizes.height }}>
        <GridHeader pane={pane} inSight={sight.columns} marks={marks}>
          {ghost && <GhostRow ghost={ghost} pane={pane} inSight={sight.columns} />}
        </GridHeader>
        {sight.rows.map(({ index, start }) => (
          <GridRow
            key={index}
            form={form}
            place={place}
            row={shown.rows[index] ?? {}}
            index={index}
            rowIndex={index + headRows + 1}
            top={start}
            columns={columns.shown}
            inSight={sight.columns}
            marks={marks}
            endsGathered={index === shown.gathered - 1}
            cursor={index === cursor.index ? { id: cursorId, column: sight.column, pane } : undefined}
            proposal={proposalOn(shown.rows[index])}
            edit={pane.editing.getRowEdit(shown.rows[index])}
          />
        ))}
      </div>
    </div>
  );
}
