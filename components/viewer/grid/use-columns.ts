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
import { use, useMemo } from "react";
import { useLocale } from "use-intl";
import { type ColumnChoices, DisplayContext } from "@/components/viewer/display";
import type { Row } from "@/lib/core/catalog/address";
import { isFlag } from "@/lib/core/catalog/flag";
import type { Field, Form } from "@/lib/core/catalog/form";
import type { Language } from "@/lib/core/text/language";

const features = tableFeatures({
  columnOrderingFeature,
  columnResizingFeature,
  columnSizingFeature,
  columnVisibilityFeature,
});

const NO_CHOICES: ColumnChoices = {};
/** Sorting, filtering and paging are the server's, so the table models only the columns. */
const NO_ROWS: Row[] = [];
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

/** `needed` are shown whatever was chosen: fields with a condition on them, or that a call touched. */
export function useColumns(form: Form, needed: string[]): Columns {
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
    return {
      columnVisibility: Object.fromEntries(form.fields.map(({ name }) => [name, !chosen || visible.has(name)])),
      columnOrder: choices.order ?? [],
      columnSizing: scaled(choices.widths ?? {}, scale),
    };
  }, [form, choices, needed, scale]);

  const table = useTable({
    features,
    columns,
    data: NO_ROWS,
    state,
    columnResizeMode: "onChange",
    columnResizeDirection: language === "he" ? "rtl" : "ltr",
    onColumnSizingChange: (updater) =>
      save({ widths: scaled(functionalUpdate(updater, state.columnSizing), 1 / scale) }),
  });

  const headers = table.getHeaderGroups()[0]?.headers;
  // A header keeps its identity when its size changes.
  const shown = useMemo(() => {
    const fields = new Map(form.fields.map((field) => [field.name, field]));
    return (headers ?? []).flatMap((header) => {
      const field = fields.get(header.column.id);
      return field ? [{ field, header, width: header.column.getSize() }] : [];
    });
  }, [form, headers, state]);

  return {
    shown,
    choose: (names) => save({ shown: names }),
    move: (name, target) => {
      const order = table.getAllLeafColumns().map((column) => column.id);
      save({ order: order.filter((id) => id !== name).toSpliced(order.indexOf(target), 0, name) });
    },
    reset: () => setColumns(form.name, NO_CHOICES),
  };
}
