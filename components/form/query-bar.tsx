import { X } from "lucide-react";
import type { ReactNode } from "react";
import { useLocale, useTranslations } from "use-intl";
import { Button, IconButton } from "@/components/ui/button";
import { getDirection } from "@/lib/core/display/value";
import type { ExampleFault } from "@/lib/core/entry/query-by-example";
import styles from "./query.module.css";
import type { Commands } from "./state/command";
import { applyExample } from "./state/query-actions";
import type { FormController } from "./state/use-form-controller";

const HINTS = { pattern: "AB*", above: ">100", range: "1/1/26..31/3/26", not: "!AB", empty: "=" } as const;

/** In query mode, how to write a condition. Otherwise the conditions in force, so that no filter goes unnoticed. */
export function QueryBar({ controller, commands }: { controller: FormController; commands: Commands }): ReactNode {
  const t = useTranslations("form.query");
  const language = useLocale();
  const { example, draft, draftFault } = controller.viewState;
  const getLabel = (name: string): string =>
    controller.form.fields.find((field) => field.name === name)?.label[language] ?? name;
  const explain = ({ field, fault }: ExampleFault): ReactNode => (
    <p role="alert" className={styles.fault}>
      <bdi>{getLabel(field)}</bdi>: {t(`faults.${fault}`)}
    </p>
  );

  if (draft) {
    return (
      <div className={styles.bar}>
        <Button variant="primary" onPress={commands.runQuery.run}>
          {commands.runQuery.label}
        </Button>
        <Button onPress={commands.cancelQuery.run}>{commands.cancelQuery.label}</Button>
        {draftFault ? (
          explain(draftFault)
        ) : (
          <p className={styles.hints}>
            {Object.entries(HINTS).map(([hint, sample]) => (
              <span key={hint}>
                <code dir="ltr">{sample}</code> {t(`hints.${hint as keyof typeof HINTS}`)}
              </span>
            ))}
          </p>
        )}
      </div>
    );
  }
  if (Object.keys(example).length === 0) return null;
  return (
    <div className={styles.bar}>
      {Object.entries(example).map(([name, typed]) => (
        <span key={name} className={styles.condition}>
          <bdi>{getLabel(name)}</bdi>
          <b dir={getDirection(typed)}>{typed}</b>
          <IconButton
            icon={X}
            label={t("remove", { field: getLabel(name) })}
            onPress={() => applyExample(controller, { ...example, [name]: "" })}
          />
        </span>
      ))}
      <Button variant="quiet" onPress={commands.clearQuery.run}>
        {commands.clearQuery.label}
      </Button>
      {controller.faults[0] && explain(controller.faults[0])}
    </div>
  );
}
