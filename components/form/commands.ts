import {
  ArrowDownToLine,
  ArrowDownUp,
  ArrowLeftToLine,
  ArrowRightToLine,
  ArrowUpToLine,
  ChevronDown,
  ChevronsDown,
  ChevronsUp,
  ChevronUp,
  CircleHelp,
  Columns3,
  CornerLeftUp,
  CornerRightDown,
  Eraser,
  FileSpreadsheet,
  IdCard,
  Link,
  ListFilter,
  ListTree,
  Menu,
  Paperclip,
  Play,
  RefreshCw,
  Search,
  Table2,
  X,
} from "lucide-react";
import { useLocale, useTranslations } from "use-intl";
import { holdsFiles } from "@/lib/core/catalog/content";
import { downloadAttachment } from "./files/attachment-link";
import { useExport } from "./files/use-export";
import { useLookupCommands } from "./lookup/commands";
import type { Command, CommandId, Commands } from "./state/command";
import { editingCommands, rowBelowLast, whenSaved } from "./state/edit-commands";
import { clearQuery, refreshRows, runQuery, sortBy, startQuery } from "./state/query-actions";
import type { FormController } from "./state/use-form-controller";
import { childNamed } from "./state/view-state";
import { copyLink } from "./state/workspace";
import { firstSubform, openSubform } from "./subforms";

const PAGE_OF_ROWS = 10;

/** All that can be done in a form. The keyboard, the toolbar, the Actions menu and the help are made from this. */
export function useCommands(
  controller: FormController,
  show: (overlay: "help" | "subforms" | "actions") => void,
  onLeave?: () => void,
): Commands {
  const t = useTranslations("form.commands");
  const [back, forward] = useLocale() === "he" ? ["ArrowRight", "ArrowLeft"] : ["ArrowLeft", "ArrowRight"];
  const { form, viewState, update, view, cursor, columns, field } = controller;
  const querying = viewState.draft !== undefined;
  const inList = view === "list";
  const last = controller.shown.rows.length - 1;
  const subform = openSubform(controller)?.form ?? firstSubform(controller);
  const column = columns.shown.findIndex((shown) => shown.field === field);

  const when = (applies: unknown, run: () => void): Command["run"] => (applies ? run : undefined);
  const toRow = (index: number): Command["run"] =>
    when(!querying && Math.max(0, Math.min(index, last)) !== cursor.index && last >= 0, () => cursor.moveTo(index));
  const nameAt = (index: number): string => (inList && columns.shown[index]?.field.name) || "";
  const toColumn = (index: number): Command["run"] =>
    when(nameAt(index), () => update((now) => ({ ...now, field: nameAt(index), focus: true })));
  const shiftColumn = (index: number): Command["run"] =>
    when(!querying && nameAt(index), () => {
      columns.move(nameAt(column), nameAt(index));
      update((now) => ({ ...now, field: nameAt(column) }));
    });
  const page = inList ? PAGE_OF_ROWS : 1;
  const switchView = (): void => update((now) => ({ ...now, view: inList ? "record" : undefined, focus: true }));
  const goDown = (name: string): void =>
    update((now) => ({ ...now, child: { ...childNamed(now, name), focus: true } }));

  const commands: Record<CommandId, Omit<Command, "label">> = {
    query: { icon: Search, keys: ["F11"], run: when(!form.single, () => startQuery(controller, viewState.view)) },
    queryAll: { icon: ListFilter, keys: ["Ctrl+F11"], run: when(!form.single, () => startQuery(controller, "record")) },
    runQuery: { icon: Play, keys: ["Enter"], run: when(querying, () => runQuery(controller)) },
    cancelQuery: {
      icon: X,
      keys: ["Escape"],
      run: when(querying, () => update((now) => ({ ...now, draft: undefined, focus: true }))),
    },
    clearQuery: {
      icon: Eraser,
      keys: ["F7"],
      run: when(querying || viewState.sort || viewState.linked || Object.keys(viewState.example).length > 0, () =>
        clearQuery(controller),
      ),
    },
    sort: {
      icon: ArrowDownUp,
      keys: ["Ctrl+Shift+KeyS"],
      run: when(!querying && !form.single, () => field && sortBy(controller, field.name)),
    },
    refresh: { icon: RefreshCw, run: when(controller.faults.length === 0, () => refreshRows(controller)) },
    recordView: { icon: IdCard, keys: ["F4"], run: when(inList, switchView) },
    listView: { icon: Table2, keys: ["F4"], run: when(!inList && !form.single, switchView) },
    down: {
      icon: CornerRightDown,
      keys: ["F12"],
      run: when(subform, () => whenSaved(controller, () => goDown(subform ?? ""))),
    },
    up: { icon: CornerLeftUp, keys: ["Escape"], run: querying ? undefined : onLeave },
    subforms: { icon: ListTree, keys: ["F5"], run: when(subform, () => show("subforms")) },
    actions: { icon: Menu, keys: ["Ctrl+F5"], run: () => show("actions") },
    previousRow: { icon: ChevronUp, keys: ["ArrowUp"], run: toRow(cursor.index - 1) },
    nextRow: { icon: ChevronDown, keys: ["ArrowDown"], run: toRow(cursor.index + 1) ?? rowBelowLast(controller) },
    previousPage: { icon: ChevronsUp, keys: ["PageUp"], run: toRow(cursor.index - page) },
    nextPage: { icon: ChevronsDown, keys: ["PageDown"], run: toRow(cursor.index + page) },
    firstRow: { icon: ArrowUpToLine, keys: ["Ctrl+Home"], run: toRow(0) },
    lastRow: { icon: ArrowDownToLine, keys: ["Ctrl+End"], run: toRow(last) },
    nextField: { keys: querying ? ["Tab"] : ["Tab", "Enter", forward], run: toColumn(column + 1) },
    previousField: { keys: querying ? ["Shift+Tab"] : ["Shift+Tab", back], run: toColumn(column - 1) },
    firstField: { keys: ["Home"], run: querying ? undefined : toColumn(0) },
    lastField: { keys: ["End"], run: querying ? undefined : toColumn(columns.shown.length - 1) },
    allColumns: {
      icon: Columns3,
      run: when(inList && columns.shown.length < form.fields.length, () =>
        columns.choose(form.fields.map(({ name }) => name)),
      ),
    },
    columnBack: { icon: ArrowLeftToLine, keys: [`Ctrl+Shift+${back}`], run: shiftColumn(column - 1) },
    columnForward: { icon: ArrowRightToLine, keys: [`Ctrl+Shift+${forward}`], run: shiftColumn(column + 1) },
    copyLink: { icon: Link, run: when(cursor.address && isSecureContext, copyLink) },
    ...editingCommands(controller),
    ...useLookupCommands(controller),
    export: { icon: FileSpreadsheet, run: useExport(controller) },
    download: {
      icon: Paperclip,
      keys: ["Ctrl+KeyD"],
      run: when(holdsFiles(form) && cursor.address, () => cursor.address && downloadAttachment(cursor.address)),
    },
    help: { icon: CircleHelp, keys: ["F1"], run: () => show("help") },
  };
  const labelled = Object.entries(commands).map(([id, command]) => [id, { ...command, label: t(id as CommandId) }]);
  return Object.fromEntries(labelled);
}
