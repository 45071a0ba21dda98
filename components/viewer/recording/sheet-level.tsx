import { type ReactNode, useMemo, useState } from "react";
import { Tab, TabList, TabPanel, Tabs } from "react-aria-components";
import { useLocale, useTranslations } from "use-intl";
import tabs from "@/components/ui/tabs.module.css";
import { UntrustedText } from "@/components/ui/text/untrusted-text";
import level from "@/components/viewer/grid/level.module.css";
import toolbar from "@/components/viewer/grid/toolbar.module.css";
import { TouchedBadge } from "@/components/viewer/marks";
import { type CallTouch, touchesAt } from "@/components/viewer/touches";
import type { CallDetail } from "@/lib/core/activity/call";
import { addressId, childPlace, type FormPath, type Key, placeId } from "@/lib/core/catalog/address";
import { holdsRemarks, joinRemarks, lineWidth, TEXT_FIELD } from "@/lib/core/catalog/content";
import type { Write } from "@/lib/core/writes/write";
import { listFormNames, type Recording } from "@/lib/features/replay/recording";
import { formOn, type Sheet, shownForm } from "@/lib/features/replay/sheets";
import styles from "./replay.module.css";
import { RecordedGrid } from "./sheet-rows";

export interface Scene {
  recording: Recording;
  call: CallDetail;
  /** Where the call leads. */
  target: CallTouch;
  sheets: Map<string, Sheet>;
  write?: Write;
}

function Subforms({ scene, below }: { scene: Scene; below: FormPath[] }): ReactNode {
  const t = useTranslations("replay");
  const language = useLocale();
  const wanted = listFormNames(scene.target)[below[0]?.parents.length ?? 0];
  return (
    <Tabs className={level.below} defaultSelectedKey={below.find(({ form }) => form === wanted)?.form}>
      <div className={`${level.strip} ${styles.strip}`}>
        <TabList className={tabs.list} aria-label={t("subforms")}>
          {below.map((place) => (
            <Tab key={place.form} id={place.form} className={tabs.tab}>
              <bdi>{formOn(scene.recording, listFormNames(place)).title[language]}</bdi>
              <TouchedBadge place={place} />
            </Tab>
          ))}
        </TabList>
      </div>
      {below.map((place) => (
        <TabPanel key={place.form} id={place.form} className={level.subform}>
          <SheetLevel scene={scene} place={place} />
        </TabPanel>
      ))}
    </Tabs>
  );
}

function OpenSheet({ scene, sheet }: { scene: Scene; sheet: Sheet }): ReactNode {
  const t = useTranslations("replay");
  const language = useLocale();
  const { recording, call, target, sheets, write } = scene;
  const { place, rows } = sheet;
  const form = useMemo(() => shownForm(recording, sheet), [recording, sheet]);
  const [chosen, choose] = useState<Key>();
  const [touch] = touchesAt(call, place);
  const current = chosen ?? target.parents[place.parents.length]?.key ?? touch?.rows[0]?.key;
  const below = [...sheets.values()]
    .map((other) => other.place)
    .filter((other) => current && placeId(other) === placeId(childPlace({ ...place, key: current }, other.form)));
  const change = write && touch && placeId(write) === placeId(place) ? { write, mark: touch.mark } : undefined;
  return (
    <div className={level.level}>
      <div className={level.own}>
        {place.parents.length === 0 && (
          <div className={toolbar.toolbar} data-top>
            <h2 className={styles.title}>{form.title[language]}</h2>
            <span className={toolbar.position}>{t("knownRows", { count: rows.length })}</span>
          </div>
        )}
        {holdsRemarks(form) && rows.some(({ values }) => values[TEXT_FIELD]) ? (
          <div className={styles.remarks} data-place={placeId(place)} data-field={TEXT_FIELD}>
            <UntrustedText
              {...joinRemarks(
                rows.map(({ values }) => values),
                lineWidth(form),
              )}
            />
          </div>
        ) : (
          <RecordedGrid {...{ form, place, rows, current, change }} hasSubforms={below.length > 0} onChoose={choose} />
        )}
      </div>
      {current && below.length > 0 && (
        <Subforms key={addressId({ ...place, key: current })} scene={scene} below={below} />
      )}
    </div>
  );
}

/** A place's rows, and under the current one the subforms that the log has rows of. */
export function SheetLevel({ scene, place }: { scene: Scene; place: FormPath }): ReactNode {
  const sheet = scene.sheets.get(placeId(place));
  return sheet && <OpenSheet scene={scene} sheet={sheet} />;
}
