import type { Form } from "@/lib/core/catalog/form";

/** As base64 it must fit a request of 32 MB. */
export const MAX_FILE_MB = 20;

/** The name and the type of a file, as they fit an attachment's row. */
export function describeFile(form: Form, fileName: string): Record<string, string> {
  const field = (wanted: string): Form["fields"][number] | undefined => form.fields.find(({ name }) => name === wanted);
  const name = fileName.normalize().replace(/\p{C}/gu, "").trim();
  const [, stem = name, extension = ""] = /^(.+)(\.\w{1,8})$/.exec(name) ?? [];
  const suffix = field("SUFFIX");
  const hasSuffix =
    extension && suffix && !suffix.readOnly && extension.length <= (suffix.maxLength ?? extension.length);
  // Without its extension a file would not open, so where SUFFIX cannot hold it the name does.
  const ending = hasSuffix ? "" : extension;
  const room = (field("EXTFILEDES")?.maxLength ?? name.length) - ending.length;
  const shortened = stem
    .slice(0, room)
    .replace(/\p{Surrogate}$/u, "")
    .trim();
  return { EXTFILEDES: shortened + ending, ...(hasSuffix && { SUFFIX: extension }) };
}
