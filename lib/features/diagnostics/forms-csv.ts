import { stringify } from "csv-stringify/sync";
import type { Availability } from "@/lib/core/catalog/form";
import type { ProbedForm } from "./probe";

export const STATE_WORDS: Record<Availability, string> = { open: "open", closed: "closed", unknown: "untried" };

/** Excel needs the byte order mark to show Hebrew, and would run a title that starts with = as a formula. */
export function formsCsv(forms: ProbedForm[]): string {
  return stringify(
    forms.map(({ form, title, availability, problem }) => [
      form,
      title.he,
      title.en,
      STATE_WORDS[availability],
      problem?.message,
    ]),
    {
      columns: ["form", "title_he", "title_en", "availability", "problem"],
      header: true,
      bom: true,
      escape_formulas: true,
      record_delimiter: "windows",
      quoted_match: /[\r\n;\t]/,
    },
  );
}
