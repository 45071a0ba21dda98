import type { ReactNode } from "react";
import { useLocale } from "use-intl";
import type { Field } from "@/lib/core/catalog/form";
import { getDirection } from "@/lib/core/display/value";
import { Chooser } from "./lookup/chooser";
import styles from "./query.module.css";
import type { FormController } from "./state/use-form-controller";

export function QueryInput({
  controller,
  field,
  isCursor,
}: {
  controller: FormController;
  field: Field;
  isCursor: boolean;
}): ReactNode {
  const language = useLocale();
  const { viewState, update } = controller;
  const typed = viewState.draft?.[field.name] ?? "";
  return (
    <div className={styles.box}>
      <input
        className={styles.input}
        aria-label={field.label[language]}
        aria-invalid={viewState.draftFault?.field === field.name}
        data-cursor={isCursor || undefined}
        autoComplete="off"
        spellCheck={false}
        // Right to left, ">100" would be drawn as "100<".
        dir={getDirection(typed)}
        value={typed}
        onFocus={() => update((now) => ({ ...now, field: field.name }))}
        onChange={({ target }) =>
          update((now) => ({ ...now, draft: { ...now.draft, [field.name]: target.value }, draftFault: undefined }))
        }
      />
      {isCursor && <Chooser controller={controller} field={field} />}
    </div>
  );
}
