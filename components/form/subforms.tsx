import { ChevronsDown, ChevronsUp, FileQuestion, ListTree, Rows3 } from "lucide-react";
import { type ReactNode, useCallback } from "react";
import { MenuTrigger } from "react-aria-components";
import { useLocale, useTranslations } from "use-intl";
import { IconButton } from "@/components/ui/button";
import { MenuItem, SearchMenu } from "@/components/ui/menu";
import { Notice } from "@/components/ui/notice";
import { SubformTabs } from "@/components/viewer/grid/subform-tabs";
import { childPlace } from "@/lib/core/catalog/address";
import { FormLevel } from "./form-level";
import { LevelLoading } from "./level-loading";
import { childNamed, type FormViewState, newLevel, type UpdateLevel } from "./state/level";
import type { FormController } from "./state/use-pane";

export function firstSubform({ form }: FormController): string | undefined {
  return (form.subforms.find((subform) => subform.defined) ?? form.subforms[0])?.name;
}

/** A form opens with its first subform showing. Deeper ones wait to be asked for, as there is little room for them. */
export function openSubform(pane: FormController): FormViewState | undefined {
  const { child } = pane.level;
  if (child && pane.form.subforms.some(({ name }) => name === child.form)) return child;
  const first = child !== null && pane.place.parents.length === 0 && firstSubform(pane);
  return first ? newLevel(first) : undefined;
}

function Subform({ pane, level }: { pane: FormController; level: FormViewState }): ReactNode {
  const t = useTranslations("form.subforms");
  const { form, cursor, update } = pane;
  const name = level.form;
  const updateChild: UpdateLevel = useCallback(
    (change, history) =>
      update((now) => {
        const before = childNamed(now, name);
        const child = change(before);
        // A save that ends after another subform was opened must not bring this one back.
        return child === before ? now : { ...now, child };
      }, history),
    [update, name],
  );
  if (!form.subforms.some((subform) => subform.name === name && subform.defined)) {
    return <Notice icon={FileQuestion} title={t("undefined")} />;
  }
  if (!cursor.address) {
    if (pane.level.newRow) return <Notice icon={Rows3} title={t("newRow")} />;
    if (!pane.shown.settled && pane.faults.length === 0) return <LevelLoading level={level} update={updateChild} />;
    return <Notice icon={Rows3} title={t(cursor.row ? "keyless" : "noRow")} />;
  }
  const { parents } = childPlace(cursor.address, name);
  const leave = (): void => update((now) => ({ ...now, focus: true }));
  return <FormLevel key={name} parents={parents} level={level} update={updateChild} onLeave={leave} />;
}

interface Props {
  pane: FormController;
  /** Of the level's height. Without it only the tabs show. */
  share?: number;
  list: { isOpen: boolean; onOpenChange: (isOpen: boolean) => void };
}

export function Subforms({ pane, share, list }: Props): ReactNode {
  const t = useTranslations("form.subforms");
  const language = useLocale();
  const { form, cursor, update } = pane;
  const child = openSubform(pane);
  const selected = child?.form ?? firstSubform(pane) ?? "";

  const open = (name: string, focus = false): void =>
    update((now) => ({ ...now, child: { ...childNamed(now, name), focus } }));

  return (
    <SubformTabs
      label={t("of", { form: form.title[language] })}
      parent={cursor.address}
      subforms={form.subforms.map(({ name, title }) => ({ name, title: title[language] }))}
      selected={selected}
      onSelect={open}
      share={share}
      actions={
        <>
          <MenuTrigger {...list}>
            <IconButton icon={ListTree} label={t("list")} shortcut="F5" mirrored />
            <SearchMenu label={t("list")} onAction={(name) => open(String(name), true)}>
              {form.subforms.map(({ name, title }) => (
                <MenuItem key={name} id={name} label={title[language]} detail={name} />
              ))}
            </SearchMenu>
          </MenuTrigger>
          <IconButton
            icon={child ? ChevronsDown : ChevronsUp}
            label={t(child ? "fold" : "unfold")}
            onPress={() => (child ? update((now) => ({ ...now, child: null })) : open(selected))}
          />
        </>
      }
    >
      {child && <Subform pane={pane} level={child} />}
    </SubformTabs>
  );
}
