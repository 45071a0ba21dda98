import { type KeyboardEvent, type ReactNode, useMemo, useState } from "react";
import { Tab, TabList, TabPanel, Tabs } from "react-aria-components";
import { useTranslations } from "use-intl";
import tabStyles from "@/components/ui/tabs.module.css";
import { RowMark, useMarks } from "@/components/viewer/marks";
import { addressId, formPathId } from "@/lib/core/catalog/address";
import type { Field } from "@/lib/core/catalog/form";
import { recordLayout } from "@/lib/core/display/record-layout";
import styles from "./record.module.css";
import { RecordField } from "./record-field";
import type { FormController } from "./state/use-form-controller";

export function RecordView({ controller }: { controller: FormController }): ReactNode {
  const t = useTranslations("form.record");
  const { form, formPath, viewState, update, cursor, revealedFields } = controller;
  const marks = useMarks(formPath);
  const { fixed, tabs } = useMemo(() => recordLayout(form), [form]);

  // The tab follows whichever came last: the cursor, a call's fields, or a click on a tab.
  const findTab = (names: (string | undefined)[]): string | undefined =>
    tabs.find((tab) => tab.fields.some(({ name }) => names.includes(name)))?.id;
  const [seen, setSeen] = useState({
    field: viewState.field,
    revealedFields,
    tab: findTab([viewState.field]) ?? findTab(revealedFields),
  });
  if (seen.field !== viewState.field || seen.revealedFields !== revealedFields) {
    const tab = findTab(seen.field === viewState.field ? revealedFields : [viewState.field]) ?? seen.tab;
    setSeen({ field: viewState.field, revealedFields, tab });
  }
  const open = tabs.find((tab) => tab.id === seen.tab) ?? tabs[0];
  const inSight = [...fixed, ...(open?.fields ?? [])];
  const current = inSight.find((field) => field === controller.field) ?? inSight[0];

  const nextOnEnter = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" || event.ctrlKey || viewState.draft) return;
    const all = [...fixed, ...tabs.flatMap((tab) => tab.fields)];
    const next = current && all[all.indexOf(current) + 1];
    if (next) update((now) => ({ ...now, field: next.name, focus: true }));
  };
  const show = (fields: Field[]): ReactNode => (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears the keys of the fields inside it
    <div className={styles.fields} onKeyDown={nextOnEnter}>
      {fields.map((field) => (
        <RecordField
          key={field.name}
          controller={controller}
          field={field}
          isCursor={field === current}
          marks={marks}
        />
      ))}
    </div>
  );

  const address = viewState.draft ? undefined : cursor.address;
  return (
    <div className={styles.record} data-form-path={formPathId(formPath)}>
      <div
        className={styles.fixed}
        data-address={address && addressId(address)}
        {...(address && marks.row(address.key))}
      >
        <div className={styles.gutter}>{address && <RowMark address={address} />}</div>
        {show(fixed)}
      </div>
      {open && (
        <Tabs selectedKey={open.id} onSelectionChange={(tab) => setSeen({ ...seen, tab: String(tab) })}>
          <TabList className={`${tabStyles.list} ${styles.tabs}`} aria-label={t("tabsLabel")}>
            {tabs.map(({ id, fields }) => (
              <Tab key={id} id={id} className={tabStyles.tab}>
                {t(`tabs.${id}`)}
                {fields.some(({ name }) => viewState.draft?.[name]) && <span className={styles.hasCondition} />}
              </Tab>
            ))}
          </TabList>
          <TabPanel id={open.id} className={styles.tab}>
            {show(open.fields)}
          </TabPanel>
        </Tabs>
      )}
    </div>
  );
}
