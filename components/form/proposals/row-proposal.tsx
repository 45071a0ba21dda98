// biome-ignore-all lint/a11y/useSemanticElements: a table cannot place virtualised rows and columns
// biome-ignore-all lint/a11y/useFocusableInteractive: the grid keeps the focus and names its active cell
import type { ReactNode } from "react";
import type { FormController } from "@/components/form/state/use-form-controller";
import type { Write } from "@/lib/core/writes/write";
import styles from "./in-grid.module.css";
import { Proposal } from "./proposal";
import { usePendingRows, useRowProposals } from "./use-writes";

/** Under a grid's last row it would be out of sight, and it grows as its labels and names arrive. */
function keptInView(element: HTMLElement | null): (() => void) | undefined {
  if (!element) return;
  const sizes = new ResizeObserver(() => element.scrollIntoView({ block: "nearest" }));
  sizes.observe(element);
  return () => sizes.disconnect();
}

/** Hangs from the row that it would change. */
export function RowProposal({ write }: { write: Write }): ReactNode {
  return (
    <div role="gridcell" className={styles.underRow}>
      <div ref={keptInView}>
        <Proposal write={write} layout="strip" />
      </div>
    </div>
  );
}

/** For the views that show one row, and so have no place for a ghost or a strip under a row. */
export function FormProposals({ controller }: { controller: FormController }): ReactNode {
  const { form, formPath, cursor } = controller;
  const change = useRowProposals(form, formPath)(form.single ? {} : cursor.row);
  const writes = [...(change ? [change] : []), ...usePendingRows(formPath)];
  if (controller.view === "list" || writes.length === 0) return null;
  return (
    <div className={styles.bar}>
      {writes.map((write) => (
        <Proposal key={write.id} write={write} layout="strip" />
      ))}
    </div>
  );
}
