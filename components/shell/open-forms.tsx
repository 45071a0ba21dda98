import { memo, type ReactNode, useCallback } from "react";
import { FormView } from "@/components/form/form-view";
import { OnScreen } from "@/components/form/state/on-screen";
import type { FormViewState, UpdateViewState } from "@/components/form/state/view-state";
import { updateTab, useWorkspace } from "@/components/form/state/workspace";
import styles from "@/components/ui/frame.module.css";
import type { Step } from "@/lib/core/catalog/address";
import { CatalogGate } from "./catalog-gate";

const NO_PARENTS: Step[] = [];

const OpenForm = memo(function OpenForm({
  viewState,
  isActive,
}: {
  viewState: FormViewState;
  isActive: boolean;
}): ReactNode {
  const update: UpdateViewState = useCallback(
    (change, step) => updateTab(viewState.form, change, step),
    [viewState.form],
  );
  return (
    <div className={styles.form} hidden={!isActive}>
      <OnScreen value={isActive}>
        <FormView parents={NO_PARENTS} viewState={viewState} update={update} />
      </OnScreen>
    </div>
  );
});

export function OpenForms({ hidden }: { hidden: boolean }): ReactNode {
  const { tabs, active } = useWorkspace();
  return (
    <div className={styles.form} hidden={hidden}>
      {tabs.length > 0 && (
        <CatalogGate>
          {tabs.map((tab) => (
            <OpenForm key={tab.form} viewState={tab} isActive={tab.form === active} />
          ))}
        </CatalogGate>
      )}
    </div>
  );
}
