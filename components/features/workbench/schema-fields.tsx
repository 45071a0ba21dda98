import { Plus, X } from "lucide-react";
import type { ReactNode } from "react";
import { Input } from "react-aria-components";
import { useTranslations } from "use-intl";
import { Button, IconButton } from "@/components/ui/button";
import { EnglishText } from "@/components/ui/problem-text";
import { Choice } from "./choice";
import { type ArgumentDraft, type DraftEntry, emptyDraft, getInputKind, type JsonSchema, listChoices } from "./draft";
import styles from "./tools.module.css";
import page from "./workbench.module.css";

const KINDS = ["text", "number", "json"] as const;

interface Props<Value = ArgumentDraft> {
  /** The way to it from the top, such as where[0].field, which names its control. */
  path: string;
  value: Value;
  onChange(value: Value): void;
}

function Text({ path, value, onChange, hint }: Props<string> & { hint?: string }): ReactNode {
  return (
    <Input
      aria-label={path}
      dir="auto"
      className={page.input}
      placeholder={hint}
      autoComplete="off"
      spellCheck={false}
      value={value}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}

function Rows<Item>({
  path,
  value,
  onChange,
  blank,
  row,
}: Props<Item[]> & { blank: Item; row(props: Props<Item>): ReactNode }): ReactNode {
  const t = useTranslations("workbench.tools");
  return (
    <div className={styles.rows}>
      {value.map((item, index) => (
        <div key={index} className={styles.row}>
          {row({ path: `${path}[${index}]`, value: item, onChange: (next) => onChange(value.with(index, next)) })}
          <IconButton icon={X} label={t("remove")} onPress={() => onChange(value.toSpliced(index, 1))} />
        </div>
      ))}
      <Button variant="quiet" aria-label={t("addTo", { name: path })} onPress={() => onChange([...value, blank])}>
        <Plus />
        {t("add")}
      </Button>
    </div>
  );
}

function EntryRow({ path, value: entry, onChange }: Props<DraftEntry>): ReactNode {
  const t = useTranslations("workbench.tools");
  return (
    <div className={styles.entry}>
      <Text
        path={`${path}.name`}
        hint={t("entry.name")}
        value={entry.name}
        onChange={(name) => onChange({ ...entry, name })}
      />
      <Choice
        label={`${path} ${t("entry.kind")}`}
        options={KINDS.map((id) => ({ id, text: t(`kinds.${id}`) }))}
        value={entry.kind}
        onChange={(kind) => onChange({ ...entry, kind: kind as DraftEntry["kind"] })}
      />
      <Text
        path={`${path}.value`}
        hint={t("entry.value")}
        value={entry.value}
        onChange={(value) => onChange({ ...entry, value })}
      />
    </div>
  );
}

function Members({
  schema,
  path,
  value,
  onChange,
}: Props<Record<string, ArgumentDraft>> & { schema: JsonSchema }): ReactNode {
  const t = useTranslations("workbench.tools");
  return (
    <div className={styles.members}>
      {Object.entries(schema.properties ?? {}).map(([name, member]) => (
        <div key={name} className={styles.member}>
          <span>
            <code>{name}</code> {schema.required?.includes(name) && <small>{t("required")}</small>}
          </span>
          <div>
            <SchemaField
              schema={member}
              path={path ? `${path}.${name}` : name}
              value={value[name] ?? emptyDraft(member)}
              onChange={(next) => onChange({ ...value, [name]: next })}
            />
            {member.description && (
              <div className={page.small}>
                <EnglishText>{member.description}</EnglishText>
              </div>
            )}
          </div>
        </div>
      ))}
    </div>
  );
}

/** The controls for any schema. A shape that it does not know is typed as JSON. */
export function SchemaField({ schema, value, ...props }: Props & { schema: JsonSchema }): ReactNode {
  const t = useTranslations("workbench.tools");
  const { items = {} } = schema;
  switch (getInputKind(schema)) {
    case "group":
      return <Members {...props} schema={schema} value={value as Record<string, ArgumentDraft>} />;
    case "list":
      return (
        <Rows<ArgumentDraft>
          {...props}
          value={value as ArgumentDraft[]}
          blank={emptyDraft(items)}
          row={(item) => <SchemaField {...item} schema={items} />}
        />
      );
    case "entries":
      return (
        <Rows<DraftEntry>
          {...props}
          value={value as DraftEntry[]}
          blank={{ name: "", kind: "text", value: "" }}
          row={(entry) => <EntryRow {...entry} />}
        />
      );
    case "choice": {
      const options = listChoices(schema).map((choice) => ({ id: String(choice), text: String(choice) }));
      return (
        <Choice
          label={props.path}
          options={[{ id: "", text: t("unset") }, ...options]}
          value={value as string}
          onChange={props.onChange}
        />
      );
    }
    default:
      return <Text {...props} value={value as string} hint={schema.default?.toString()} />;
  }
}
