import { type ReactNode, useMemo, useState } from "react";
import { useLocale, useTranslations } from "use-intl";
import { UntrustedText } from "@/components/ui/text/untrusted-text";
import frame from "@/components/viewer/grid/form-view.module.css";
import { SubformTabs } from "@/components/viewer/grid/subform-tabs";
import toolbar from "@/components/viewer/grid/toolbar.module.css";
import { type CallTouch, touchesAt } from "@/components/viewer/touches";
import type { CallDetail } from "@/lib/core/activity/call";
import {
  type Address,
  addressId,
  childFormPath,
  type FormPath,
  formPathId,
  type Key,
} from "@/lib/core/catalog/address";
import { holdsRemarks, joinRemarks, lineWidth, TEXT_FIELD } from "@/lib/core/catalog/content";
import type { Write } from "@/lib/core/writes/write";
import { listFormNames, type Recording } from "@/lib/features/replay/recording";
import { formOn, type RecordedSheet, shownForm } from "@/lib/features/replay/sheets";
import styles from "./replay.module.css";
import { SheetRows } from "./sheet-rows";

export interface Scene {
  recording: Recording;
  call: CallDetail;
  /** Where the call leads. */
  target: CallTouch;
  sheets: Map<string, RecordedSheet>;
  write?: Write;
}

function Subforms({ scene, parent, below }: { scene: Scene; parent: Address; below: FormPath[] }): ReactNode {
  const t = useTranslations("replay");
  const language = useLocale();
  const [wanted, setWanted] = useState(listFormNames(scene.target)[parent.parents.length + 1]);
  const open = below.find(({ form }) => form === wanted) ?? below[0];
  const subforms = below.map((formPath) => ({
    name: formPath.form,
    title: formOn(scene.recording, listFormNames(formPath)).title[language],
  }));
  return (
    open && (
      <SubformTabs label={t("subforms")} {...{ parent, subforms }} selected={open.form} onSelect={setWanted}>
        <RecordedFormView key={open.form} scene={scene} formPath={open} />
      </SubformTabs>
    )
  );
}

function OpenSheet({ scene, sheet }: { scene: Scene; sheet: RecordedSheet }): ReactNode {
  const t = useTranslations("replay");
  const language = useLocale();
  const { recording, call, target, sheets, write } = scene;
  const { formPath, rows } = sheet;
  const form = useMemo(() => shownForm(recording, sheet), [recording, sheet]);
  const [chosen, choose] = useState<Key>();
  const [touch] = touchesAt(call, formPath);
  const current = chosen ?? target.parents[formPath.parents.length]?.key ?? touch?.rows[0]?.key;
  const parent = current && { ...formPath, key: current };
  const below = [...sheets.values()]
    .map((other) => other.formPath)
    .filter((other) => parent && formPathId(other) === formPathId(childFormPath(parent, other.form)));
  const own = write && touch && formPathId(write) === formPathId(formPath) ? write : undefined;
  return (
    <div className={frame.formView}>
      <div className={frame.own}>
        {formPath.parents.length === 0 && (
          <div className={toolbar.toolbar} data-top>
            <h2 className={styles.title}>{form.title[language]}</h2>
            <span className={toolbar.position}>{t("knownRows", { count: rows.length })}</span>
          </div>
        )}
        {holdsRemarks(form) && rows.some(({ values }) => values[TEXT_FIELD]) ? (
          <div className={styles.remarks} data-form-path={formPathId(formPath)} data-field={TEXT_FIELD}>
            <UntrustedText
              {...joinRemarks(
                rows.map(({ values }) => values),
                lineWidth(form),
              )}
            />
          </div>
        ) : (
          <SheetRows
            {...{ form, formPath, rows, current, touch }}
            write={own}
            hasSubforms={below.length > 0}
            onChoose={choose}
          />
        )}
      </div>
      {parent && <Subforms key={addressId(parent)} {...{ scene, parent, below }} />}
    </div>
  );
}

/** A place's rows, and under the current one the subforms that the log has rows of. */
export function RecordedFormView({ scene, formPath }: { scene: Scene; formPath: FormPath }): ReactNode {
  const sheet = scene.sheets.get(formPathId(formPath));
  return sheet && <OpenSheet scene={scene} sheet={sheet} />;
}
