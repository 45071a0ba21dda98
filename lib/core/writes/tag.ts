import { digest } from "@/lib/core/auth/secrets";
import { nameColumn } from "@/lib/core/catalog/dictionary";
import type { ProposedWrite } from "@/lib/core/policy/rules/proposed-write";

const FREE_TEXT = /^(DETAILS|(CUST|SUP)?REMARK\d?)$/;

/** Seven characters, such as #k3f9x2: DETAILS may hold as few as 24. */
export function tagFrom(...seed: (string | number)[]): string {
  const number = Number.parseInt(digest(JSON.stringify(seed)).slice(0, 12), 16);
  return `#${number.toString(36).padStart(6, "0").slice(-6)}`;
}

/** A new row with the tag after the caller's own text, for each free-text field that has room. DETAILS comes first. */
export function waysToTag(write: ProposedWrite, tag: string): { field: string; tagged: ProposedWrite }[] {
  const { form } = write.formPath;
  return form.fields
    .filter(({ name, type, readOnly }) => FREE_TEXT.test(name) && type === "text" && !readOnly)
    .filter(({ name }) => !form.key.includes(name) && name !== nameColumn(form.name))
    .toSorted((a, b) => Number(b.name === "DETAILS") - Number(a.name === "DETAILS"))
    .flatMap(({ name, maxLength = 0 }) => {
      const text = [write.values[name], tag].filter(Boolean).join(" ");
      return text.length > maxLength
        ? []
        : { field: name, tagged: { ...write, values: { ...write.values, [name]: text } } };
    });
}
