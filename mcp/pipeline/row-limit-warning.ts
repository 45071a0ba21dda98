import type { Form } from "@/lib/core/catalog/form";
import { nameOrLabel } from "@/lib/core/catalog/labels";
import { getField, hasField } from "@/lib/core/catalog/locate";
import { describeLimit } from "@/lib/core/policy/describe-limit";
import type { Localized } from "@/lib/core/text/language";
import { localize } from "@/lib/core/text/localize";

/** Without it, a rep's total would pass for the company's. A condition on a hidden field is not spelt out. */
export function rowLimitWarnings(forms: readonly (Form | undefined)[]): Localized[] {
  return forms.flatMap((form) => {
    if (!form?.rowLimit) return [];
    const { where } = form.rowLimit;
    const isShown = where.every(({ field }) => hasField(form, field));
    const which = isShown
      ? describeLimit(where, (field) => nameOrLabel(getField(form, field)))
      : localize("rows.byHiddenField");
    return localize("rows.onlySome", { form: nameOrLabel(form), which });
  });
}
