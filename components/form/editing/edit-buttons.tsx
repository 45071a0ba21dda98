import { Lock } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { type Commands, getShortcut } from "@/components/form/state/command";
import { discardRow } from "@/components/form/state/edit-commands";
import type { FormController } from "@/components/form/state/use-form-controller";
import { Button, IconButton } from "@/components/ui/button";
import styles from "./editing.module.css";

/** In the toolbar, where they push no row from under the cursor as they come and go. */
export function EditButtons({ controller, commands }: { controller: FormController; commands: Commands }): ReactNode {
  const t = useTranslations("editing");
  const { lock, current, explain } = controller.editing;
  const { newRow, save } = commands;
  if (lock && !current) {
    if (controller.formPath.parents.length > 0 && lock !== "keyless") return null;
    return (
      <Button variant="quiet" className={styles.state} preventFocusOnPress onPress={() => explain(lock)}>
        <Lock />
        {t("viewOnly")}
      </Button>
    );
  }
  const isNew = controller.viewState.newRow !== undefined;
  const state = current?.saving ? "saving" : current?.refusal ? "refused" : isNew ? "new" : "changed";
  return (
    <>
      {(current || isNew) && !controller.viewState.draft && (
        <div className={styles.buttons}>
          <span role="status" className={styles.state} data-state={state}>
            {t(`state.${state}`)}
          </span>
          <Button variant="primary" preventFocusOnPress isDisabled={!current || current.saving} onPress={save.run}>
            {save.label}
          </Button>
          <Button preventFocusOnPress isDisabled={current?.saving} onPress={() => discardRow(controller)}>
            {t("discard")}
          </Button>
        </div>
      )}
      {newRow.icon && !controller.form.single && (
        <IconButton
          icon={newRow.icon}
          label={newRow.label}
          shortcut={getShortcut(newRow)}
          preventFocusOnPress
          isDisabled={!newRow.run}
          onPress={newRow.run}
        />
      )}
    </>
  );
}
