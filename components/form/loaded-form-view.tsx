import { type ReactNode, use, useEffect, useMemo, useRef, useState } from "react";
import { useLocale, useTranslations } from "use-intl";
import { Splitter } from "@/components/ui/splitter";
import styles from "@/components/viewer/grid/form-view.module.css";
import { formPathId } from "@/lib/core/catalog/address";
import { isAttachments } from "@/lib/core/catalog/content";
import type { Form } from "@/lib/core/catalog/form";
import { useCommands } from "./commands";
import { EditBars } from "./editing/edit-bars";
import { Remarks } from "./editing/remarks";
import { useTyping } from "./editing/use-typing";
import { FieldHelp } from "./field-help";
import { AttachBar } from "./files/attach-bar";
import { DownloadBar } from "./files/download-bar";
import { takeFocus } from "./form-loading";
import type { FormViewProps } from "./form-view";
import { LinkedBar } from "./linked-bar";
import { LiveGrid } from "./live-grid";
import { ZoomBar } from "./lookup/zoom-bar";
import { FormProposals } from "./proposals/row-proposal";
import { usePendingChanges } from "./proposals/use-writes";
import { QueryBar } from "./query-bar";
import { RecordView } from "./record-view";
import { CursorRowBar, NoRows, RowsBars } from "./rows-notices";
import { OnScreen } from "./state/on-screen";
import { showsRemarks } from "./state/remark";
import { useFormController } from "./state/use-form-controller";
import { openSubform, Subforms } from "./subforms";
import { Toolbar } from "./toolbar";
import { useKeys } from "./use-keys";
import { useWaitsForRow } from "./use-waits-for-row";

const SHARE = { min: 15, max: 85, list: 58, nested: 38 };

export function LoadedFormView({
  form,
  parents,
  viewState,
  update,
  onLeave,
}: FormViewProps & { form: Form }): ReactNode {
  const t = useTranslations("form");
  const language = useLocale();
  const onScreen = use(OnScreen);
  const section = useRef<HTMLElement>(null);
  const own = useRef<HTMLDivElement>(null);
  const [overlay, setOverlay] = useState<"help" | "subforms" | "actions">();
  const [chosenShare, setShare] = useState<number>();

  const id = formPathId({ parents, form: form.name });
  // An equal place keeps its identity, so that rows are not drawn again.
  const formPath = useMemo(() => ({ parents, form: form.name }), [id]);
  const controller = useFormController(form, formPath, viewState, update, usePendingChanges(formPath));
  const commands = useCommands(controller, setOverlay, onLeave);
  useKeys(section, commands, parents.length === 0);
  useTyping(own, controller);
  const isWaiting = useWaitsForRow(section, controller);

  const cursorElement = (): HTMLElement | null | undefined => own.current?.querySelector("[data-cursor]");
  const failed = controller.shown.rows.length === 0 && controller.loaded.error !== null && !viewState.draft;
  useEffect(() => {
    if (!viewState.focus || !onScreen) return;
    takeFocus(cursorElement() ?? own.current);
    update((now) => ({ ...now, focus: false }));
  }, [viewState.focus, onScreen, update]);

  const View = showsRemarks(controller) ? Remarks : controller.view === "list" ? LiveGrid : RecordView;
  const child = failed ? undefined : openSubform(controller);
  const share = chosenShare ?? (child?.child || child?.linked ? SHARE.nested : SHARE.list);
  const overlayProps = (name: typeof overlay): { isOpen: boolean; onOpenChange: (isOpen: boolean) => void } => ({
    isOpen: overlay === name,
    onOpenChange: (isOpen) => setOverlay(isOpen ? name : undefined),
  });

  return (
    <section
      ref={section}
      className={styles.formView}
      aria-label={form.title[language]}
      data-level
      data-resized={chosenShare && true}
    >
      {/* biome-ignore lint/a11y/noStaticElementInteractions: a click on blank space only hands the focus to the cursor */}
      <div
        ref={own}
        className={styles.own}
        style={{ flexGrow: child ? share : 1 }}
        tabIndex={-1}
        data-editing={Boolean(controller.editing.current ?? viewState.newRow ?? viewState.choosing) || undefined}
        data-waiting={isWaiting ? "rows" : undefined}
        onFocus={({ target }) =>
          target.matches("[tabindex='-1']") &&
          target.contains(cursorElement() ?? null) &&
          cursorElement()?.focus({ preventScroll: true })
        }
      >
        <Toolbar controller={controller} commands={commands} actions={overlayProps("actions")} />
        <ZoomBar controller={controller} />
        <LinkedBar controller={controller} />
        <QueryBar controller={controller} commands={commands} />
        <RowsBars controller={controller} />
        <DownloadBar formPath={formPath} rowsReadAt={controller.loaded.fetchedAt} />
        <FormProposals controller={controller} />
        <div className={styles.body}>
          {!failed && <View controller={controller} />}
          <NoRows controller={controller} commands={commands} />
        </div>
        <CursorRowBar controller={controller} />
        <EditBars controller={controller} />
        {isAttachments(form, formPath) && !controller.editing.lock && !failed && (
          <AttachBar controller={controller} area={own} />
        )}
      </div>
      {child && (
        <Splitter
          orientation="horizontal"
          label={t("resizeSubform")}
          value={share}
          min={SHARE.min}
          max={SHARE.max}
          perPixel={() => 100 / (section.current?.offsetHeight ?? 1)}
          onChange={setShare}
        />
      )}
      {!failed && form.subforms.length > 0 && (
        <Subforms controller={controller} share={child ? 100 - share : undefined} list={overlayProps("subforms")} />
      )}
      <FieldHelp controller={controller} commands={commands} {...overlayProps("help")} />
    </section>
  );
}
