import { memo, type ReactNode, useCallback } from "react";
import { FormLevel } from "@/components/form/form-level";
import type { FormViewState, UpdateLevel } from "@/components/form/state/level";
import { OnScreen } from "@/components/form/state/on-screen";
import { updateTab, useWorkspace } from "@/components/form/state/workspace";
import styles from "@/components/ui/frame.module.css";
import type { Step } from "@/lib/core/catalog/address";
import { CatalogGate } from "./catalog-gate";

const NO_PARENTS: Step[] = [];

const OpenForm = memo(function OpenForm({ level, isActive }: { level: FormViewState; isActive: boolean }): ReactNode {
  const update: UpdateLevel = useCallback((change, step) => updateTab(level.form, change, step), [level.form]);
  return (
    <div className={styles.form} hidden={!isActive}>
      <OnScreen value={isActive}>
        <FormLevel parents={NO_PARENTS} level={level} update={update} />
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
            <OpenForm key={tab.form} level={tab} isActive={tab.form === active} />
          ))}
        </CatalogGate>
      )}
    </div>
  );
}
