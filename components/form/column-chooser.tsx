import { Columns3 } from "lucide-react";
import type { ReactNode } from "react";
import { MenuTrigger } from "react-aria-components";
import { useLocale, useTranslations } from "use-intl";
import { Button, IconButton } from "@/components/ui/button";
import { MenuItem, SearchMenu } from "@/components/ui/menu";
import styles from "@/components/viewer/grid/toolbar.module.css";
import type { Command } from "./state/command";
import type { FormController } from "./state/use-form-controller";

export function ColumnChooser({ controller, showAll }: { controller: FormController; showAll: Command }): ReactNode {
  const t = useTranslations("form.columns");
  const language = useLocale();
  const { form, columns } = controller;
  const shown = columns.shown.map(({ field }) => field.name);
  const footer = (
    <>
      <Button onPress={showAll.run} isDisabled={!showAll.run}>
        {showAll.label}
      </Button>
      <Button onPress={columns.reset}>{t("reset")}</Button>
    </>
  );
  return (
    <>
      <MenuTrigger>
        <IconButton icon={Columns3} label={t("choose")} />
        <SearchMenu
          label={t("choose")}
          footer={footer}
          selectionMode="multiple"
          disallowEmptySelection
          escapeKeyBehavior="none"
          selectedKeys={shown}
          onSelectionChange={(names) => (names === "all" ? showAll.run?.() : columns.choose([...names].map(String)))}
        >
          {form.fields.map(({ name, label }) => (
            <MenuItem key={name} id={name} label={label[language]} detail={name} />
          ))}
        </SearchMenu>
      </MenuTrigger>
      {showAll.run && (
        <Button variant="quiet" className={styles.allColumns} onPress={showAll.run}>
          {t("more", { count: form.fields.length - shown.length })}
        </Button>
      )}
    </>
  );
}
