import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useLocale, useTranslations } from "use-intl";
import { api } from "@/components/api/request";
import type { SheetPreview } from "@/lib/features/clients/client-maker";
import type { SheetChoice, SheetList, UploadedSheet } from "@/lib/features/clients/input";
import styles from "./clients.module.css";
import { Dropdown, FieldRow, NumberInput } from "./fields";
import { FileField } from "./file-field";
import { Mistake } from "./mistake";
import { toUpload } from "./upload";

export interface PreviewedSheet {
  sheet: UploadedSheet;
  preview: SheetPreview;
}

function ColumnTable({
  preview,
  onChange,
}: {
  preview: SheetPreview;
  onChange(to: Record<string, number>): void;
}): ReactNode {
  const t = useTranslations("clients.sheet");
  const language = useLocale();
  const { headings, sample, fields, columns } = preview;
  const shown = headings
    .map((heading, at) => ({ heading, at, field: Object.keys(columns).find((name) => columns[name] === at) }))
    .filter(({ heading, at, field }) => field || heading || sample.some((row) => row[at]));
  function choose(at: number, field: string): void {
    const others = Object.entries(columns).filter(([, column]) => column !== at);
    onChange(Object.fromEntries(field ? [...others, [field, at]] : others));
  }
  return (
    <div className={styles.sheet}>
      <table>
        <thead>
          <tr>
            {shown.map(({ heading, at, field }) => (
              <th key={at} data-unused={field ? undefined : ""}>
                <select
                  aria-label={t("column", { heading: heading || at + 1 })}
                  value={field ?? ""}
                  onChange={({ target }) => choose(at, target.value)}
                >
                  <option value="">{t("unused")}</option>
                  {fields.map(({ name, label }) => (
                    <option key={name} value={name}>
                      {label[language]}
                    </option>
                  ))}
                </select>
                <bdi>{heading}</bdi>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...sample.entries()].map(([number, row]) => (
            <tr key={number}>
              {shown.map(({ at, field }) => (
                <td key={at} data-unused={field ? undefined : ""}>
                  <bdi>{row[at]}</bdi>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Preview({ sheet, preview, onChoose }: PreviewedSheet & { onChoose(choice: SheetChoice): void }): ReactNode {
  const t = useTranslations("clients.sheet");
  const language = useLocale();
  const { tabs, table, headerRow, rows, notes, problem } = preview;
  const { decimalMark } = sheet.choice;
  return (
    <>
      <ColumnTable preview={preview} onChange={(columns) => onChoose({ table, headerRow, columns, decimalMark })} />
      <FieldRow>
        {tabs.length > 1 && (
          <Dropdown
            label={t("tab")}
            value={String(table)}
            options={tabs.map((tab, at) => [String(at), tab])}
            onChange={(at) => onChoose({ table: Number(at), decimalMark })}
          />
        )}
        <NumberInput
          label={t("headerRow")}
          min={1}
          value={headerRow + 1}
          onChange={(row) => onChoose({ table, headerRow: row && Math.round(row) - 1, decimalMark })}
        />
        {sheet.list !== "vendors" && (
          <Dropdown
            label={t("decimalMark")}
            value={decimalMark ?? "auto"}
            options={(["auto", "point", "comma"] as const).map((mark) => [mark, t(`marks.${mark}`)])}
            onChange={(mark) => onChoose({ ...sheet.choice, decimalMark: mark === "auto" ? undefined : mark })}
          />
        )}
      </FieldRow>
      <Mistake problem={problem} />
      <p role="status" className={styles.good}>
        {!problem && t("read", { rows })}
      </p>
      {notes.length > 0 && (
        <ul>
          {notes.map((note) => (
            <li key={note.en}>{note[language]}</li>
          ))}
        </ul>
      )}
    </>
  );
}

interface Props {
  list: SheetList;
  trade: string;
  value?: PreviewedSheet;
  onChange(value: PreviewedSheet | undefined): void;
}

export function SheetField({ list, trade, value, onChange }: Props): ReactNode {
  const t = useTranslations("clients.files");
  async function show(sheet: UploadedSheet): Promise<void> {
    onChange({ sheet, preview: await api["clients/sheet"].post({ ...sheet, trade }) });
  }
  const correct = useMutation({ mutationFn: show, scope: { id: list } });
  return (
    <FileField
      title={t(list)}
      accepts={[".xlsx", ".csv", ".txt", ".tsv"]}
      name={value?.sheet.file.name}
      take={async (file) => show({ list, file: await toUpload(file, "sheet"), choice: {} })}
      onRemove={() => onChange(undefined)}
    >
      {value && <Preview {...value} onChoose={(choice) => correct.mutate({ ...value.sheet, choice })} />}
      <Mistake problem={correct.error} />
    </FileField>
  );
}
