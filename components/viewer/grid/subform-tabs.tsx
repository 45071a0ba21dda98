import type { ReactNode } from "react";
import { Tab, TabList, TabPanel, Tabs } from "react-aria-components";
import tabs from "@/components/ui/tabs.module.css";
import { TouchedBadge } from "@/components/viewer/marks";
import { type Address, childFormPath } from "@/lib/core/catalog/address";
import styles from "./form-view.module.css";

/** Tabs are drawn after their list is, and change their widths when the font arrives. */
function keepInSight(tab: HTMLDivElement | null): () => void {
  const observer = new ResizeObserver(() => tab?.scrollIntoView({ block: "nearest", inline: "nearest" }));
  for (const element of [tab, tab?.parentElement]) if (element) observer.observe(element);
  return () => observer.disconnect();
}

interface Props {
  label: string;
  /** The row that they hang from. */
  parent?: Address;
  subforms: { name: string; title: string }[];
  selected: string;
  onSelect: (name: string) => void;
  /** Of the level's height, where a splitter sets it. */
  share?: number;
  /** Beside the tabs. */
  actions?: ReactNode;
  /** The selected subform. Without it only the tabs show. */
  children?: ReactNode;
}

export function SubformTabs({
  label,
  parent,
  subforms,
  selected,
  onSelect,
  share,
  actions,
  children,
}: Props): ReactNode {
  return (
    <Tabs
      className={styles.below}
      style={{ flexGrow: share }}
      data-folded={children ? undefined : true}
      data-fixed={share === undefined || undefined}
      keyboardActivation="manual"
      selectedKey={selected}
      onSelectionChange={(name) => onSelect(String(name))}
    >
      <div className={styles.strip}>
        <TabList className={tabs.list} aria-label={label}>
          {subforms.map(({ name, title }) => (
            <Tab
              key={name}
              id={name}
              ref={name === selected ? keepInSight : undefined}
              className={children ? tabs.tab : tabs.idleTab}
              onPress={() => onSelect(name)}
            >
              <bdi>{title}</bdi>
              {parent && <TouchedBadge formPath={childFormPath(parent, name)} />}
            </Tab>
          ))}
        </TabList>
        {actions}
      </div>
      <TabPanel id={selected} className={styles.subform}>
        {children}
      </TabPanel>
    </Tabs>
  );
}
