import {
  type ColumnDef,
  columnOrderingFeature,
  columnResizingFeature,
  columnSizingFeature,
  columnVisibilityFeature,
  functionalUpdate,
  type Header,
  tableFeatures,
  useTable,
} from "@tanstack/react-table";
import { use, useMemo, useState } from "react";
import { useLocale } from "use-intl";
import { type ColumnChoices, DisplayContext } from "@/components/viewer/display";
import type { Row } from "@/lib/core/catalog/address";
import { isFlag } from "@/lib/core/catalog/flag";
import type { Field, Form } from "@/lib/core/catalog/form";
import { DIRECTIONS, type Language } from "@/lib/core/text/language";
import { changeWidth, figureWidth, gatherColumns, withTotalInView } from "./column-layout";

const features = tableFeatures({
  columnOrderingFeature,
  columnResizingFeature,
  columnSizingFeature,
  columnVisibilityFeature,
});

const NO_CHOICES: ColumnChoices = {};
/** Sorting, filtering and paging are the server's, so the table models only the columns. */
const NO_ROWS: Row[] = [];
const NO_NAMES: string[] = [];
const MIN_WIDTH = 48;

export interface GridColumn {
  field: Field;
  header: Header<typeof features, Row>;
  /** In pixels. */
  width: number;
}

export interface Columns {
  shown: GridColumn[];
  choose: (names: string[]) => void;
  move: (name: string, target: string) => void;
  reset: () => void;
  /** For the grid, to tell the width that it has for them. */
  setRoom: (pixels: number) => void;
}

interface Content {
  /** Shown whatever was chosen: fields with a condition on them, or that a call touched. */
  needed: string[];
  /** No figure of theirs is cut. */
  rows: Row[];
  /** Changes whose cells show the old value beside the new. */
  changes: { before?: Row; values: Row }[];
  /** The fields of the call in focus, which are brought into sight together. */
  touched?: string[];
}

/** From the schema alone, so that columns keep still as rows come and go. A date leaves room for its calendar button. */
function naturalWidth(field: Field, language: Language): number {
  const label = Math.min(field.label[language].length * (language === "he" ? 6.6 : 7) + 30, 170);
  if (isFlag(field)) return Math.max(label, 56);
  if (field.type !== "text")
    return Math.max(label, { integer: 64, decimal: 100, date: 100, datetime: 136 }[field.type]);
  const length = field.maxLength ?? 80;
  return Math.max(label, length <= 8 ? 64 : length <= 22 ? 106 : length <= 40 ? 128 : length <= 60 ? 196 : 250);
}

function scaled(widths: Record<string, number>, factor: number): Record<string, number> {
  return Object.fromEntries(Object.entries(widths).map(([name, width]) => [name, Math.round(width * factor)]));
}

export function useColumns(form: Form, { needed, rows, changes, touched = NO_NAMES }: Content): Columns {
  const [room, setRoom] = useState(Number.POSITIVE_INFINITY);
  const language = useLocale();
  const { scale, columns: chosenColumns, setColumns } = use(DisplayContext);
  const choices = chosenColumns[form.name] ?? NO_CHOICES;
  const save = (change: ColumnChoices): void => setColumns(form.name, { ...choices, ...change });

  const columns = useMemo(
    (): ColumnDef<typeof features, Row>[] =>
      form.fields.map((field) => ({
        id: field.name,
        size: Math.round(naturalWidth(field, language) * scale),
        minSize: MIN_WIDTH,
      })),
    [form, language, scale],
  );
  const state = useMemo(() => {
    // A list of columns may have been made for another tenant's version of the form.
    const fits = (names?: string[]): boolean => form.fields.some(({ name }) => names?.includes(name));
    const chosen = [choices.shown, form.defaultColumns].find(fits);
    const visible = new Set([...(chosen ?? []), ...needed]);
    const names = form.fields.map(({ name }) => name);
    const usual = chosen && chosen === form.defaultColumns ? names.filter((name) => visible.has(name)) : [];
    return {
      columnVisibility: Object.fromEntries(form.fields.map(({ name }) => [name, !chosen || visible.has(name)])),
      columnOrder: choices.order ?? withTotalInView(usual),
      columnSizing: scaled(choices.widths ?? {}, scale),
    };
  }, [form, choices, needed, scale]);

  const table = useTable({
    features,
    columns,
    data: NO_ROWS,
    state,
    columnResizeMode: "onChange",
    columnResizeDirection: DIRECTIONS[language],
    onColumnSizingChange: (updater) =>
      save({ widths: scaled(functionalUpdate(updater, state.columnSizing), 1 / scale) }),
  });

  const headers = table.getHeaderGroups()[0]?.headers;
  const listed = useMemo(() => {
    const fields = new Map(form.fields.map((field) => [field.name, field]));
    return (headers ?? []).flatMap((header) => {
      const field = fields.get(header.column.id);
      return field ? [{ field, header }] : [];
    });
  }, [form, headers]);
  const figureWidths = useMemo(() => listed.map(({ field }) => figureWidth(field, rows)), [listed, rows]);
  const leastWidths = listed.map(({ field }, index) => {
    const changed = changes.filter(({ values }) => field.name in values).map((change) => changeWidth(field, change));
    return Math.ceil(scale * Math.max(figureWidths[index] ?? 0, ...changed));
  });
  // A header keeps its identity when its size changes.
  const sized = useMemo(
    () =>
      listed.map((column, index) => {
        const least = leastWidths[index] ?? 0;
        return { ...column, least, width: Math.max(column.header.column.getSize(), least) };
      }),
    [listed, state, leastWidths.join()],
  );
  const shown = useMemo(() => {
    // A row is known by its key, where that is more than a line's number, and by its first two columns.
    const key = sized.find(({ field }) => field.name === form.key[0] && field.type === "text");
    const naming = [key, sized[1], sized[0]].flatMap((column) => column?.field.name ?? []);
    return gatherColumns(sized, { wanted: touched.filter((name) => !form.key.includes(name)), naming, room, scale });
  }, [form, sized, touched, room, scale]);

  return {
    shown,
    setRoom,
    choose: (names) => save({ shown: names }),
    move: (name, target) => {
      const order = table.getAllLeafColumns().map((column) => column.id);
      save({ order: order.filter((id) => id !== name).toSpliced(order.indexOf(target), 0, name) });
    },
    reset: () => setColumns(form.name, NO_CHOICES),
  };
}
