import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { MenuTrigger } from "react-aria-components";
import { useTranslations } from "use-intl";
import { FieldRow, NumberInput, TextInput } from "@/components/features/clients/fields";
import { Button } from "@/components/ui/button";
import { Menu, MenuItem } from "@/components/ui/menu";
import { isolated } from "@/lib/core/text/isolated";
import type { RuleSettings } from "@/lib/features/client-settings/settings";
import { useFieldChoices, useFormChoices } from "./choices";
import { type Edited, Item, ListInput, RemoveButton, Section, withEntry } from "./parts";
import { PickMany, PickOne } from "./pickers";

type RuleOf<Kind> = Extract<RuleSettings, { kind: Kind }>;

/** The documents that a price floor can judge, each with the subform of its lines. */
const PRICED_LINES: Record<string, string> = {
  ORDERS: "ORDERITEMS",
  CPROF: "CPROFITEMS",
  DOCUMENTS_D: "TRANSORDER_D",
  AINVOICES: "AINVOICEITEMS",
  CINVOICES: "CINVOICEITEMS",
  EINVOICES: "EINVOICEITEMS",
};
const MARGIN = "least margin";

/** A rule of any other kind is written in the profile's file, and can only be renamed or removed here. */
const NEW_RULES = [
  { kind: "range", name: "", form: "", field: "" },
  { kind: "one_of", name: "", form: "", field: "", values: [] },
  { kind: "unique", name: "", form: "", fields: [] },
  { kind: "price_floor", name: "", documents: { ORDERS: "ORDERITEMS" }, currency: "" },
] satisfies RuleSettings[];

function hasEditor(rule: RuleSettings): rule is RuleOf<(typeof NEW_RULES)[number]["kind"]> {
  return NEW_RULES.some(({ kind }) => kind === rule.kind);
}

function FloorFields({ value: rule, onChange }: Edited<RuleOf<"price_floor">>): ReactNode {
  const t = useTranslations("clientSettings");
  const lines = { ...PRICED_LINES, ...rule.documents };
  const { forms } = useFormChoices();
  return (
    <>
      <PickMany
        label={t("labels.documents")}
        choices={forms.filter(({ name }) => lines[name])}
        value={Object.keys(rule.documents)}
        onChange={(names) =>
          onChange({ ...rule, documents: Object.fromEntries(names.map((name) => [name, lines[name] ?? ""])) })
        }
      />
      <FieldRow>
        {Object.keys({ ...rule.add, [MARGIN]: 0 }).map((name) => (
          <NumberInput
            key={name}
            label={t("rules.added", { name: name === MARGIN ? "margin" : name })}
            min={0}
            value={rule.add?.[name]}
            onChange={(amount) => onChange({ ...rule, add: withEntry(rule.add, name, amount) })}
          />
        ))}
        <TextInput
          label={t("labels.currency")}
          value={rule.currency}
          onChange={(currency) => onChange({ ...rule, currency })}
        />
      </FieldRow>
    </>
  );
}

function Limits({ value: rule, isDay, onChange }: Edited<RuleOf<"range">> & { isDay?: boolean }): ReactNode {
  const t = useTranslations("clientSettings.labels");
  const inputs = (["min", "max"] as const).map((key) => {
    const limit = rule[key];
    const change = (to?: string | number): void => onChange({ ...rule, [key]: to });
    return isDay || typeof limit === "string" ? (
      <TextInput
        key={key}
        type="date"
        label={t(key)}
        value={String(limit ?? "")}
        onChange={(day) => change(day || undefined)}
      />
    ) : (
      <NumberInput key={key} label={t(key)} value={limit} onChange={change} />
    );
  });
  return <FieldRow>{inputs}</FieldRow>;
}

function FieldRuleFields({ value: rule, onChange }: Edited<RuleOf<"range" | "one_of" | "unique">>): ReactNode {
  const t = useTranslations("clientSettings.labels");
  const { all } = useFormChoices();
  const fields = useFieldChoices(rule.form);
  const changeForm = (form: string): void =>
    onChange(rule.kind === "unique" ? { ...rule, form, fields: [] } : { ...rule, form, field: "" });
  return (
    <>
      <FieldRow>
        <PickOne label={t("form")} choices={all} value={rule.form} onChange={changeForm} />
        {rule.kind === "unique" ? (
          <PickMany
            label={t("fields")}
            choices={fields}
            value={rule.fields}
            onChange={(fields) => onChange({ ...rule, fields })}
          />
        ) : (
          <PickOne
            label={t("field")}
            choices={fields}
            value={rule.field}
            onChange={(field) => onChange({ ...rule, field })}
          />
        )}
      </FieldRow>
      {rule.kind === "range" && (
        <Limits value={rule} isDay={fields.find(({ name }) => name === rule.field)?.isDay} onChange={onChange} />
      )}
      {rule.kind === "one_of" && (
        <ListInput label={t("values")} value={rule.values} onChange={(values) => onChange({ ...rule, values })} />
      )}
    </>
  );
}

export function RuleSection({ value: rules = [], onChange }: Edited<RuleSettings[] | undefined>): ReactNode {
  const t = useTranslations("clientSettings");
  return (
    <Section title={t("rules.title")} intro={t("rules.intro")}>
      {[...rules.entries()].map(([at, rule]) => {
        const change = (changed: RuleSettings): void => onChange(rules.with(at, changed));
        return (
          <Item
            key={at}
            title={`${at + 1}. ${isolated(rule.name)}`}
            note={hasEditor(rule) ? t(`rules.kinds.${rule.kind}`) : t("rules.inFile")}
            startsOpen={rule.name === ""}
          >
            <TextInput label={t("rules.name")} value={rule.name} onChange={(name) => change({ ...rule, name })} />
            {rule.kind === "price_floor" ? (
              <FloorFields value={rule} onChange={change} />
            ) : (
              hasEditor(rule) && <FieldRuleFields value={rule} onChange={change} />
            )}
            <RemoveButton label={t("rules.remove")} onPress={() => onChange(rules.toSpliced(at, 1))} />
          </Item>
        );
      })}
      <div>
        <MenuTrigger>
          <Button>
            <Plus />
            {t("rules.add")}
          </Button>
          <Menu placement="bottom start">
            {NEW_RULES.map((rule) => (
              <MenuItem
                key={rule.kind}
                label={t(`rules.kinds.${rule.kind}`)}
                onAction={() => onChange([...rules, rule])}
              />
            ))}
          </Menu>
        </MenuTrigger>
      </div>
    </Section>
  );
}
