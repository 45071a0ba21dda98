import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import { useLocale, useTranslations } from "use-intl";
import { UntrustedText } from "@/components/ui/text/untrusted-text";
import { useSource, type ViewerSource } from "@/components/viewer/source";
import type { FormPath, Value } from "@/lib/core/catalog/address";
import { joinRemarks, TEXT_FIELD } from "@/lib/core/catalog/content";
import type { Field, Form } from "@/lib/core/catalog/form";
import { formatValue, getDirection } from "@/lib/core/display/value";
import type { CodeName as Named } from "@/lib/core/writes/preview/preview";
import type { Lines, Write } from "@/lib/core/writes/write";
import { EstimateSummary, useLineFigures } from "./estimate";
import styles from "./write-values.module.css";

type Described = Pick<Field, "name" | "label" | "type" | "scale">;

/** A refused write can name a form or a field that does not exist. */
function describeFields(form: Form | undefined): (name: string) => Described {
  return (name) =>
    form?.fields.find((field) => field.name === name) ?? { name, label: { he: name, en: name }, type: "text" };
}

export function useFieldsAt(formPath: FormPath): (name: string) => Described {
  return describeFields(useSource().useForm(formPath));
}

function Shown({ field, value }: { field: Described; value: Value | undefined }): ReactNode {
  const t = useTranslations("writes");
  const text = formatValue(field, value);
  if (field.name === TEXT_FIELD && joinRemarks([{ [TEXT_FIELD]: text }]).isHtml) {
    return (
      <div className={styles.remarks}>
        <UntrustedText text={text} isHtml />
      </div>
    );
  }
  return text ? <bdi dir={getDirection(text)}>{text}</bdi> : <i>{t("blank")}</i>;
}

/** An approver knows a customer or a part by its name. */
function CodeName({ names = [], field, code }: { names?: Named[]; field: string; code: Value | undefined }): ReactNode {
  const name = names.find((one) => one.field === field && one.code === code)?.name;
  return (
    name && (
      <>
        {" "}
        <bdi className={styles.note} dir={getDirection(name)}>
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
  names,
}: {
  write: Pick<Write, "before" | "values" | "appends">;
  field: Described;
  names?: Named[];
}): ReactNode {
  const replaces = write.before && !write.appends;
  return (
    <span className={styles.change}>
      {replaces && (
        <>
          <del>
            <Shown field={field} value={write.before?.[field.name]} />
            <CodeName names={names} field={field.name} code={write.before?.[field.name]} />
          </del>
          <ArrowRight className="mirrored" />
        </>
      )}
      <ins>
        <Shown field={field} value={write.values[field.name]} />
      </ins>
      <CodeName names={names} field={field.name} code={write.values[field.name]} />
    </span>
  );
}

type Props = { write: Write } & Pick<ViewerSource, "useForm">;

function LinesTable({ write, useForm, lines }: Props & { lines: Lines }): ReactNode {
  const t = useTranslations("writes");
  const language = useLocale();
  const formPath = { parents: [...write.parents, { form: write.form, key: {} }], form: lines.form };
  const form = useForm(formPath);
  const title = form?.title[language] ?? lines.form;
  const fields = [...new Set(lines.rows.flatMap(Object.keys))].map(describeFields(form));
  const estimate = write.preview?.estimate;
  const figures = useLineFigures(estimate?.subform === lines.form ? estimate : undefined);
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
          {figures.map(({ name, label }) => (
            <th key={name} scope="col">
              {label}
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
                <td key={field.name} data-field={field.name} data-label={field.label[language]}>
                  {field.name in row && <Shown field={field} value={row[field.name]} />}
                  <CodeName names={write.preview?.names} field={field.name} code={row[field.name]} />
                </td>
              ))}
              {figures.map(({ name, label, cells }) => (
                <td key={name} data-label={label}>
                  {cells[index]}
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
  return <WriteValuesIn write={write} useForm={useSource().useForm} />;
}

/** `WriteValues` outside the viewer, for a page that has the forms itself. */
export function WriteValuesIn({ write, useForm }: Props): ReactNode {
  const t = useTranslations("writes");
  const language = useLocale();
  const { values, tag, preview } = write;
  const estimate = preview?.estimate;
  const figures = useLineFigures(estimate?.subform ? undefined : estimate);
  const fields = Object.keys(values).map(describeFields(useForm(write)));
  return (
    <div className={styles.values}>
      {estimate && <EstimateSummary estimate={estimate} />}
      <dl>
        {preview?.subject.map((one) => (
          <div key={`${one.field} ${one.code}`}>
            <dt>{one.label[language]}</dt>
            <dd data-field={one.field}>
              <bdi>{one.code}</bdi>
              <CodeName names={[one]} field={one.field} code={one.code} />
            </dd>
          </div>
        ))}
        {fields.map((field) => {
          const differs = write.differences?.find((one) => !one.line && one.field === field.name);
          return (
            <div key={field.name}>
              <dt>{write.appends ? t("addedText") : field.label[language]}</dt>
              <dd>
                <Change write={write} field={field} names={preview?.names} />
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
        {figures.map(({ name, label, cells }) => (
          <div key={name}>
            <dt>{label}</dt>
            <dd>{cells[0]}</dd>
          </div>
        ))}
      </dl>
      {write.subforms.map((lines) => (
        <LinesTable key={lines.form} write={write} useForm={useForm} lines={lines} />
      ))}
    </div>
  );
}
