import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import { useLocale, useTranslations } from "use-intl";
import { useForm } from "@/components/api/forms";
import { UntrustedText } from "@/components/text/untrusted-text";
import type { Place, Row, Value } from "@/lib/catalog/address";
import type { Field } from "@/lib/catalog/form";
import { remarksOf, TEXT_FIELD } from "@/lib/display/content";
import { directionOf, formatValue } from "@/lib/display/value";
import type { Lines, Write } from "@/lib/writes/write";
import { useCodeNames } from "./use-code-names";
import styles from "./values.module.css";

type Described = Pick<Field, "name" | "label" | "type" | "scale">;

/** A refused write can name a form or a field that does not exist. */
export function useFieldsAt(place: Place): (name: string) => Described {
  const form = useForm(place).data;
  return (name) =>
    form?.fields.find((field) => field.name === name) ?? { name, label: { he: name, en: name }, type: "text" };
}

function Shown({ field, value }: { field: Described; value: Value | undefined }): ReactNode {
  const t = useTranslations("writes");
  const text = formatValue(field, value);
  if (field.name === TEXT_FIELD && remarksOf([{ [TEXT_FIELD]: text }]).isHtml) {
    return (
      <div className={styles.remarks}>
        <UntrustedText text={text} isHtml />
      </div>
    );
  }
  return text ? <bdi dir={directionOf(text)}>{text}</bdi> : <i>{t("blank")}</i>;
}

/** An approver knows a customer or a part by its name. All of a column's `rows` share one read. */
function CodeName({ place, field, rows, row }: { place: Place; field: Described; rows: Row[]; row: Row }): ReactNode {
  const name = useCodeNames(place, field.name, rows).get(row[field.name]);
  return (
    name && (
      <>
        {" "}
        <bdi className={styles.note} dir={directionOf(name)}>
          {name}
        </bdi>
      </>
    )
  );
}

/** The new value, after the old one where there is one to replace. */
export function Change({
  write,
  field,
}: {
  write: Pick<Write, "before" | "values" | "appends">;
  field: Described;
}): ReactNode {
  const replaces = write.before && !write.appends;
  return (
    <span className={styles.change}>
      {replaces && (
        <>
          <del>
            <Shown field={field} value={write.before?.[field.name]} />
          </del>
          <ArrowRight className="mirrored" />
        </>
      )}
      <ins>
        <Shown field={field} value={write.values[field.name]} />
      </ins>
    </span>
  );
}

function LinesTable({ write, lines }: { write: Write; lines: Lines }): ReactNode {
  const t = useTranslations("writes");
  const language = useLocale();
  const place = { parents: [...write.parents, { form: write.form, key: {} }], form: lines.form };
  const title = useForm(place).data?.title[language] ?? lines.form;
  const fields = [...new Set(lines.rows.flatMap(Object.keys))].map(useFieldsAt(place));
  const savedCount = write.status === "partly_written" ? lines.saved?.length : undefined;
  return (
    <table className={styles.lines} aria-label={title}>
      {write.subforms.length > 1 && <caption>{title}</caption>}
      <thead>
        <tr>
          <th scope="col">#</th>
          {fields.map(({ name, label }) => (
            <th key={name} scope="col">
              {label[language]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {[...lines.rows.entries()].map(([index, row]) => {
          const lost = savedCount !== undefined && index >= savedCount;
          return (
            <tr key={index} data-lost={lost || undefined}>
              <th scope="row">{lost ? t("lineNotSaved", { number: index + 1 }) : index + 1}</th>
              {fields.map((field) => (
                <td key={field.name} data-field={field.name}>
                  {field.name in row && <Shown field={field} value={row[field.name]} />}
                  {write.status === "pending_approval" && <CodeName {...{ place, field, row }} rows={lines.rows} />}
                </td>
              ))}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

/** All that a write holds, uncut: an approver must see what is approved. */
export function WriteValues({ write }: { write: Write }): ReactNode {
  const t = useTranslations("writes");
  const language = useLocale();
  const { parents, form, values, tag } = write;
  const fields = Object.keys(values).map(useFieldsAt(write));
  return (
    <div className={styles.values}>
      <dl>
        {fields.map((field) => {
          const differs = write.differences?.find((one) => !one.line && one.field === field.name);
          return (
            <div key={field.name}>
              <dt>{write.appends ? t("addedText") : field.label[language]}</dt>
              <dd>
                <Change write={write} field={field} />
                {write.status === "pending_approval" && (
                  <CodeName place={{ parents, form }} field={field} row={values} rows={[values]} />
                )}
                {field.name === tag?.field && (
                  <>
                    {" "}
                    <span className={styles.note}>{t("tag")}</span>
                  </>
                )}
                {differs && !write.appends && (
                  <span className={styles.differs}>
                    {t("stored")} <Shown field={field} value={differs.stored} />
                  </span>
                )}
              </dd>
            </div>
          );
        })}
      </dl>
      {write.subforms.map((lines) => (
        <LinesTable key={lines.form} write={write} lines={lines} />
      ))}
    </div>
  );
}
