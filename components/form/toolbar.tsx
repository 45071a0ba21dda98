import { ChevronDown, ListChecks, Pencil, Star } from "lucide-react";
import type { ReactNode } from "react";
import { MenuTrigger, SubmenuTrigger } from "react-aria-components";
import { useLocale, useTranslations } from "use-intl";
import { toggleFavourite, usePreferences } from "@/components/client/preferences";
import { useSlot } from "@/components/client/slots";
import { Button, IconButton } from "@/components/ui/button";
import { Menu, MenuItem } from "@/components/ui/menu";
import styles from "@/components/viewer/grid/toolbar.module.css";
import { ColumnChooser } from "./column-chooser";
import { EditButtons } from "./editing/edit-buttons";
import { Position } from "./position";
import { RowsAge } from "./rows-age";
import { type Command, type CommandId, type Commands, getShortcut } from "./state/command";
import type { FormController } from "./state/use-form-controller";

const IN_ACTIONS: CommandId[] = [
  "copyLink",
  "export",
  "queryAll",
  "clearQuery",
  "sort",
  "down",
  "up",
  "previousPage",
  "nextPage",
  "firstRow",
  "lastRow",
  "allColumns",
  "columnBack",
  "columnForward",
  "help",
];

const SUBMENUS = [
  { name: "editing", icon: Pencil, ids: ["newRow", "editField", "copyAbove", "save", "undo", "deleteRow"] },
  { name: "choosing", icon: ListChecks, ids: ["choose", "searchList", "zoom", "zoomBack"] },
] as const;

function CommandButton({ command, ...look }: { command: Command; className?: string; repeats?: boolean }): ReactNode {
  const { icon, label, run } = command;
  const props = { ...look, label, shortcut: getShortcut(command), isDisabled: !run, onPress: run };
  return icon && <IconButton icon={icon} {...props} preventFocusOnPress />;
}

function Favourite({ form }: { form: string }): ReactNode {
  const t = useTranslations("form");
  const isFavourite = usePreferences((preferences) => preferences.favourites.includes(form));
  return (
    <IconButton
      icon={Star}
      label={t("favourite")}
      aria-pressed={isFavourite}
      className={styles.star}
      onPress={() => toggleFavourite(form)}
    />
  );
}

interface Props {
  controller: FormController;
  commands: Commands;
  actions: { isOpen: boolean; onOpenChange: (isOpen: boolean) => void };
}

export function Toolbar({ controller, commands, actions }: Props): ReactNode {
  const rowActions = useSlot("RowAction");
  const t = useTranslations("form.menus");
  const language = useLocale();
  const { form, formPath, view } = controller;
  const isTop = formPath.parents.length === 0;
  const isEditing = Boolean(controller.editing.current ?? controller.viewState.newRow);
  const item = (id: CommandId): ReactNode => {
    const { label, icon, run } = commands[id];
    return (
      <MenuItem
        key={id}
        id={id}
        {...{ label, icon }}
        detail={getShortcut(commands[id])}
        isDisabled={!run}
        onAction={run}
      />
    );
  };
  return (
    <div className={styles.toolbar} data-top={isTop || undefined}>
      {isTop && <h1>{form.title[language]}</h1>}
      {isTop && <Favourite form={form.name} />}
      {!controller.viewState.newRow && <Position controller={controller} />}
      <div className={styles.buttons}>
        {isTop && !isEditing && <RowsAge fetchedAt={controller.loaded.fetchedAt} />}
        <EditButtons controller={controller} commands={commands} />
        <CommandButton command={commands.refresh} />
        {!form.single && (
          <>
            <CommandButton command={commands.previousRow} className={styles.roomy} repeats />
            <CommandButton command={commands.nextRow} className={styles.roomy} repeats />
            <span className={styles.divider} />
            <CommandButton command={commands.export} className={styles.roomy} />
            <CommandButton command={commands.query} />
            <CommandButton command={view === "list" ? commands.recordView : commands.listView} />
          </>
        )}
        {rowActions.map((RowAction, index) => (
          <RowAction key={index} address={controller.cursor.address} />
        ))}
        {view === "list" && <ColumnChooser controller={controller} showAll={commands.allColumns} />}
        <MenuTrigger {...actions}>
          <Button variant="quiet">
            {commands.actions.label}
            <ChevronDown />
          </Button>
          <Menu placement="bottom end">
            {SUBMENUS.map(({ name, icon, ids }) => (
              <SubmenuTrigger key={name}>
                <MenuItem label={t(name)} icon={icon} />
                <Menu>{ids.map(item)}</Menu>
              </SubmenuTrigger>
            ))}
            {IN_ACTIONS.map(item)}
          </Menu>
        </MenuTrigger>
      </div>
    </div>
  );
}
