import type { ReactNode } from "react";
import { useLocale, useTranslations } from "use-intl";
import { Button } from "@/components/ui/button";
import { visibleText } from "@/lib/core/text/invisible";
import styles from "./query.module.css";
import { applyExample } from "./state/query-actions";
import type { FormController } from "./state/use-form-controller";

/** What to type in a query to find a value. Typed text is cleaned, so one with unseen marks needs a pattern. */
function queryText(value: string): string {
  return visibleText(value) === value ? `=${value}` : `*${visibleText(value)}*`;
}

/** Under an empty answer: the conditions that no row meets, each with values that can be asked for instead. */
export function UnmatchedValues({ controller }: { controller: FormController }): ReactNode {
  const t = useTranslations("form.rows.unmatched");
  const language = useLocale();
  const { example } = controller.viewState;
  const telling = controller.loaded.lastPage?.unmatched?.filter(
    ({ condition, absent, values }) => condition.field in example && (absent || values.length > 0),
  );
  return telling?.map(({ condition: { field }, absent, values, all }) => (
    <div key={field}>
      {absent && (
        <p>
          {t.rich("none", {
            value: () => <bdi>{example[field]}</bdi>,
            field: () => <bdi>{controller.form.fields.find(({ name }) => name === field)?.label[language]}</bdi>,
          })}
        </p>
      )}
      <div className={styles.suggestions}>
        {values.length > 0 && t(all ? "all" : "near")}
        {values.map((value) => (
          <Button key={value} onPress={() => applyExample(controller, { ...example, [field]: queryText(value) })}>
            <bdi>{value}</bdi>
          </Button>
        ))}
      </div>
    </div>
  ));
}
