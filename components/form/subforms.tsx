import { ChevronsDown, ChevronsUp, FileQuestion, ListTree, Rows3 } from "lucide-react";
import { type ReactNode, useCallback } from "react";
import { MenuTrigger } from "react-aria-components";
import { useLocale, useTranslations } from "use-intl";
import { IconButton } from "@/components/ui/button";
import { MenuItem, SearchMenu } from "@/components/ui/menu";
import { Notice } from "@/components/ui/notice";
import { SubformTabs } from "@/components/viewer/grid/subform-tabs";
import { childFormPath } from "@/lib/core/catalog/address";
import { FormLoading } from "./form-loading";
import { FormView } from "./form-view";
import type { FormController } from "./state/use-form-controller";
import { childNamed, type FormViewState, newViewState, type UpdateViewState } from "./state/view-state";

export function firstSubform({ form }: FormController): string | undefined {
  return (form.subforms.find((subform) => subform.defined) ?? form.subforms[0])?.name;
}

/** A form opens with its first subform showing. Deeper ones wait to be asked for, as there is little room for them. */
export function openSubform(controller: FormController): FormViewState | undefined {
  const { child } = controller.viewState;
  if (child && controller.form.subforms.some(({ name }) => name === child.form)) return child;
  const first = child !== null && controller.formPath.parents.length === 0 && firstSubform(controller);
  return first ? newViewState(first) : undefined;
}

function Subform({ controller, viewState }: { controller: FormController; viewState: FormViewState }): ReactNode {
  const t = useTranslations("form.subforms");
  const { form, cursor, update } = controller;
  const name = viewState.form;
  const updateChild: UpdateViewState = useCallback(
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
    if (controller.viewState.newRow) return <Notice icon={Rows3} title={t("newRow")} />;
    if (!controller.shown.settled && controller.faults.length === 0)
      return <FormLoading viewState={viewState} update={updateChild} />;
    return <Notice icon={Rows3} title={t(cursor.row ? "keyless" : "noRow")} />;
  }
  const { parents } = childFormPath(cursor.address, name);
  const leave = (): void => update((now) => ({ ...now, focus: true }));
  return <FormView key={name} parents={parents} viewState={viewState} update={updateChild} onLeave={leave} />;
}

interface Props {
  controller: FormController;
  /** Of the level's height. Without it only the tabs show. */
  share?: number;
  list: { isOpen: boolean; onOpenChange: (isOpen: boolean) => void };
}

export function Subforms({ controller, share, list }: Props): ReactNode {
  const t = useTranslations("form.subforms");
  const language = useLocale();
  const { form, cursor, update } = controller;
  const child = openSubform(controller);
  const selected = child?.form ?? firstSubform(controller) ?? "";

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
      {child && <Subform controller={controller} viewState={child} />}
    </SubformTabs>
  );
}
