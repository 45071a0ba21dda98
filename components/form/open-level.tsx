import { type ReactNode, use, useEffect, useMemo, useRef, useState } from "react";
import { useLocale, useTranslations } from "use-intl";
import { Splitter } from "@/components/ui/splitter";
import styles from "@/components/viewer/grid/level.module.css";
import { placeId } from "@/lib/core/catalog/address";
import { isAttachments } from "@/lib/core/catalog/content";
import type { Form } from "@/lib/core/catalog/form";
import { useCommands } from "./commands";
import { EditBars } from "./editing/edit-bars";
import { Remarks } from "./editing/remarks";
import { useTyping } from "./editing/use-typing";
import { FieldHelp } from "./field-help";
import { AttachBar } from "./files/attach-bar";
import { DownloadBar } from "./files/download-bar";
import type { LevelProps } from "./form-level";
import { takeFocus } from "./level-loading";
import { LinkedBar } from "./linked-bar";
import { LiveGrid } from "./live-grid";
import { ZoomBar } from "./lookup/zoom-bar";
import { PaneProposals } from "./proposals/row-proposal";
import { usePendingChanges } from "./proposals/use-writes";
import { QueryBar } from "./query-bar";
import { RecordView } from "./record-view";
import { CursorRowBar, NoRows, RowsBars } from "./rows-notices";
import { OnScreen } from "./state/on-screen";
import { showsRemarks } from "./state/remark";
import { usePane } from "./state/use-pane";
import { openSubform, Subforms } from "./subforms";
import { Toolbar } from "./toolbar";
import { useKeys } from "./use-keys";
import { useWaitsForRow } from "./use-waits-for-row";

const SHARE = { min: 15, max: 85, list: 58, nested: 38 };

export function OpenLevel({ form, parents, level, update, onLeave }: LevelProps & { form: Form }): ReactNode {
  const t = useTranslations("form");
  const language = useLocale();
  const onScreen = use(OnScreen);
  const section = useRef<HTMLElement>(null);
  const own = useRef<HTMLDivElement>(null);
  const [overlay, setOverlay] = useState<"help" | "subforms" | "actions">();
  const [chosenShare, setShare] = useState<number>();

  const id = placeId({ parents, form: form.name });
  // An equal place keeps its identity, so that rows are not drawn again.
  const place = useMemo(() => ({ parents, form: form.name }), [id]);
  const pane = usePane(form, place, level, update, usePendingChanges(place));
  const commands = useCommands(pane, setOverlay, onLeave);
  useKeys(section, commands, parents.length === 0);
  useTyping(own, pane);
  const isWaiting = useWaitsForRow(section, pane);

  const cursorElement = (): HTMLElement | null | undefined => own.current?.querySelector("[data-cursor]");
  const failed = pane.shown.rows.length === 0 && pane.loaded.error !== null && !level.draft;
  useEffect(() => {
    if (!level.focus || !onScreen) return;
    takeFocus(cursorElement() ?? own.current);
    update((now) => ({ ...now, focus: false }));
  }, [level.focus, onScreen, update]);

  const View = showsRemarks(pane) ? Remarks : pane.view === "list" ? LiveGrid : RecordView;
  const child = failed ? undefined : openSubform(pane);
  const share = chosenShare ?? (child?.child || child?.linked ? SHARE.nested : SHARE.list);
  const overlayProps = (name: typeof overlay): { isOpen: boolean; onOpenChange: (isOpen: boolean) => void } => ({
    isOpen: overlay === name,
    onOpenChange: (isOpen) => setOverlay(isOpen ? name : undefined),
  });

  return (
    <section
      ref={section}
      className={styles.level}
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
        data-editing={Boolean(pane.editing.current ?? level.newRow ?? level.choosing) || undefined}
        data-waiting={isWaiting ? "rows" : undefined}
        onFocus={({ target }) =>
          target.matches("[tabindex='-1']") &&
          target.contains(cursorElement() ?? null) &&
          cursorElement()?.focus({ preventScroll: true })
        }
      >
        <Toolbar pane={pane} commands={commands} actions={overlayProps("actions")} />
        <ZoomBar pane={pane} />
        <LinkedBar pane={pane} />
        <QueryBar pane={pane} commands={commands} />
        <RowsBars pane={pane} />
        <DownloadBar place={place} rowsReadAt={pane.loaded.fetchedAt} />
        <PaneProposals pane={pane} />
        <div className={styles.body}>
          {!failed && <View pane={pane} />}
          <NoRows pane={pane} commands={commands} />
        </div>
        <CursorRowBar pane={pane} />
        <EditBars pane={pane} />
        {isAttachments(form, place) && !pane.editing.lock && !failed && <AttachBar pane={pane} area={own} />}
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
        <Subforms pane={pane} share={child ? 100 - share : undefined} list={overlayProps("subforms")} />
      )}
      <FieldHelp pane={pane} commands={commands} {...overlayProps("help")} />
    </section>
  );
}
