import type { FormPath } from "@/lib/core/catalog/address";
import type { SummaryFormatter } from "./words";

/** "order SO26000042, with Order Items" */
export function withSubforms(
  words: SummaryFormatter,
  what: string,
  { subforms = [], ...formPath }: FormPath & { subforms?: string[] },
): string {
  const titles = subforms.map((form) =>
    words.title({ parents: [...formPath.parents, { form: formPath.form, key: {} }], form }),
  );
  return titles.length > 0 ? words.t("withSubforms", { what, subforms: words.list(titles) }) : what;
}
