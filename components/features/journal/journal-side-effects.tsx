import type { ReactNode } from "react";
import { useLocale, useTranslations } from "use-intl";
import { Change, useFieldsAt } from "@/components/viewer/values/write-values";
import valueStyles from "@/components/viewer/values/write-values.module.css";
import type { FieldChange, Write } from "@/lib/core/writes/write";
import styles from "./journal.module.css";

function Changes({ write, changes }: { write: Write; changes: FieldChange[] }): ReactNode {
  const language = useLocale();
  const describe = useFieldsAt(write);
  return (
    <div className={valueStyles.values}>
      <dl>
        {changes.map(({ field, before, after }) => (
          <div key={field}>
            <dt>{describe(field).label[language]}</dt>
            <dd>
              <Change write={{ before: { [field]: before }, values: { [field]: after } }} field={describe(field)} />
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

/** What changed along with an update, and what putting it back could not restore. */
export function SideEffects({ write }: { write: Write }): ReactNode {
  const t = useTranslations("writes.journal");
  const lists = [
    ["sideEffects", write.sideEffects],
    ["notPutBack", write.putBack?.left],
  ] as const;
  return lists.map(
    ([title, changes = []]) =>
      changes.length > 0 && (
        <details
          key={title}
          className={styles.sideEffects}
          data-list={title}
          open={title === "notPutBack" || !write.putBack}
        >
          <summary>{t(title, { count: changes.length })}</summary>
          <Changes write={write} changes={changes} />
        </details>
      ),
  );
}
