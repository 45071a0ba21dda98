"use client";

import { Ban, Check, Eye, Hourglass, type LucideIcon } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { Button } from "react-aria-components";
import { useTranslations } from "use-intl";
import { useShallow } from "zustand/shallow";
import type { Call, Mark } from "@/lib/core/activity/call";
import { type Address, type FormPath, type Key, keyId } from "@/lib/core/catalog/address";
import styles from "./marks.module.css";
import { useActivity, useActivityStore } from "./source";
import "./marks.css";
import { markRows, type RowMarks, rowMark, touchesAt, touchesRow } from "./touches";

/** Attributes to spread on a grid's elements. */
export interface Marks {
  row(key: Key): { "data-touched"?: Mark; "data-in-focus"?: Mark };
  cell(key: Key, field: string): { "data-cell-touched"?: Mark; "data-planted"?: true; title?: string };
  column(field: string): { "data-column-touched"?: Mark };
}

const ICONS: Record<Mark, LucideIcon> = { read: Eye, pending: Hourglass, written: Check, refused: Ban };

function useCallsAt(formPath: FormPath): Call[] {
  return useActivity(
    useShallow(({ calls, run }) => calls.filter((call) => call.run === run && touchesAt(call, formPath).length > 0)),
  );
}

function useMarkedRows(formPath: FormPath): Map<string, RowMarks> {
  const calls = useCallsAt(formPath);
  return useMemo(() => markRows(calls, formPath), [calls, formPath]);
}

export function useMarks(formPath: FormPath): Marks {
  const t = useTranslations("verification");
  const rows = useMarkedRows(formPath);
  const focused = useActivity(({ calls, focus }) =>
    calls.find((call) => call.id === focus && touchesAt(call, formPath).length > 0),
  );
  return useMemo(() => {
    const focusedRows = markRows(focused ? [focused] : [], formPath);
    const wholeColumns = focused ? touchesAt(focused, formPath).filter((touch) => touch.rows.length === 0) : [];
    return {
      row: (key) => ({
        "data-touched": rows.get(keyId(key))?.mark,
        "data-in-focus": focusedRows.get(keyId(key))?.mark,
      }),
      cell: (key, field) => ({
        "data-cell-touched": (focusedRows.get(keyId(key)) ?? rows.get(keyId(key)))?.cells.get(field),
        ...(rows.get(keyId(key))?.planted.has(field) && { "data-planted": true, title: t("plantedCell") }),
      }),
      column: (field) => ({ "data-column-touched": wholeColumns.find((touch) => touch.fields.includes(field))?.mark }),
    };
  }, [rows, focused, formPath, t]);
}

/** For a form's or a subform's tab: how many of its rows the current run has touched. */
export function TouchedBadge({ formPath }: { formPath: FormPath }): ReactNode {
  const t = useTranslations("panel");
  const count = useMarkedRows(formPath).size;
  if (count === 0) return null;
  return (
    <span className={styles.badge} role="img" aria-label={t("touchedRows", { count })}>
      {t("count", { count })}
    </span>
  );
}

/** The button in a row's gutter, which makes the panel list that row's calls. */
export function RowMark({ address }: { address: Address }): ReactNode {
  const t = useTranslations("panel");
  const store = useActivityStore();
  const calls = useActivity(
    useShallow(({ calls, run }) => calls.filter((c) => c.run === run && touchesRow(c, address))),
  );
  const mark = rowMark(calls, address);
  if (!mark) return null;
  const Icon = ICONS[mark];
  return (
    <Button
      className={styles.rowMark}
      data-mark={mark}
      excludeFromTabOrder
      aria-label={t(`rowMark.${mark}`, { count: calls.length })}
      onPress={() => store.setState({ row: address, focus: calls.at(-1)?.id })}
    >
      <Icon />
    </Button>
  );
}
