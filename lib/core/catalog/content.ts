import type { FormPath, Row } from "@/lib/core/catalog/address";
import type { Form } from "@/lib/core/catalog/form";

export const TEXT_FIELD = "TEXT";
export const FILE_FIELD = "EXTFILENAME";
const LINE_FIELD = "TEXTLINE";

const has = (form: Form, name: string): boolean => form.fields.some((field) => field.name === name);

/** Remarks are one HTML value, or before Priority 20 a row for each line. */
export function holdsRemarks(form: Form): boolean {
  return has(form, TEXT_FIELD) && (form.single || form.key.includes(LINE_FIELD));
}

export function holdsFiles(form: Form): boolean {
  return has(form, FILE_FIELD) && has(form, "EXTFILEDES") && form.key.length > 0;
}

/** Priority sends an attachment or a part's picture whole inside its row, so a list leaves that field out. */
export function listedFields(form: Form): string[] | undefined {
  return has(form, FILE_FIELD) ? form.fields.map(({ name }) => name).filter((name) => name !== FILE_FIELD) : undefined;
}

/** The fields of one row read by its key. To ask for an attachment in that way is to ask for its file. */
export function recordFields(form: Form): string[] | undefined {
  return holdsFiles(form) ? undefined : listedFields(form);
}

/** A subform whose rows are files and little else, so that a row without a file is of no use. */
export function isAttachments(form: Form, { parents }: FormPath): boolean {
  return parents.length > 0 && holdsFiles(form) && has(form, "EXTFILENUM");
}

/** How many characters a row holds, where remarks are a row for each line. */
export function lineWidth(form: Form): number | undefined {
  return form.single ? undefined : form.fields.find(({ name }) => name === TEXT_FIELD)?.maxLength;
}

/** A line that is full, or that ends inside a closing tag, was cut, and the next one continues it. */
export function joinRemarks(rows: Row[], width?: number): { text: string; isHtml: boolean } {
  const lines = rows
    .toSorted((a, b) => Number(a[LINE_FIELD]) - Number(b[LINE_FIELD]))
    .map((row) => String(row[TEXT_FIELD] ?? ""));
  const goesOn = (line: string): boolean => line.length === width || /<\/\w*$/.test(line);
  const text = lines.map((line, index) => (goesOn(line) || index === lines.length - 1 ? line : `${line}\n`)).join("");
  return { text, isHtml: isHtml(text) };
}

export function isHtml(text: string): boolean {
  return /<(style|p|div|br|span|html|table|font|img|ul|ol|b|a)[\s>/]|<\/(i|u|em|strong|h\d)>/i.test(text);
}
