import { Plus, X } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Dropdown, FieldRow, TextInput, Tick } from "@/components/features/clients/fields";
import { Button, IconButton } from "@/components/ui/button";
import page from "@/components/ui/page.module.css";
import type { RoleSettings } from "@/lib/core/policy/roles";
import { OPERATORS } from "@/lib/core/records/query";
import { useFieldChoices, useFormChoices } from "./choices";
import { type Edited, Group, ListInput, noneIfEmpty, withEntry } from "./parts";
import { PickOne, useChoiceLabel } from "./pickers";

type Rows = NonNullable<RoleSettings["rows"]>;
type Condition = Rows[string][number];

const NEW_CONDITION: Condition = { field: "", op: "eq", value: "" };
const REFERENCE = /^\{\{\s*person\.(\S*?)\s*\}\}$/;

const reference = (name: string): string => `{{ person.${name.replace(/[\s{}]/g, "_")} }}`;
const takesNothing = (op: Condition["op"]): boolean => op === "is_empty" || op === "not_empty";

/** The condition with these values, in the key that its operator takes. */
function withValues({ field, op }: Condition, given: (string | number)[]): Condition {
  if (takesNothing(op)) return { field, op };
  return op === "in" ? { field, op, values: given.filter((one) => one !== "") } : { field, op, value: given[0] ?? "" };
}

function ConditionFields({
  form,
  value: condition,
  onChange,
  onRemove,
}: Edited<Condition> & { form: string; onRemove(): void }): ReactNode {
  const t = useTranslations("clientSettings.rows");
  const fields = useFieldChoices(form);
  const { field, op } = condition;
  const given = condition.values ?? [condition.value ?? ""];
  const personal = given.length === 1 ? REFERENCE.exec(String(given[0]))?.[1] : undefined;
  const setValues = (values: string[]): void => onChange(withValues(condition, values));
  return (
    <>
      <FieldRow>
        <PickOne
          label={t("field")}
          choices={fields}
          value={field}
          onChange={(field) => onChange({ ...condition, field })}
        />
        <Dropdown
          label={t("op")}
          value={op}
          options={OPERATORS.map((one) => [one, t(`ops.${one}`)])}
          onChange={(op) => onChange(withValues({ field, op }, given))}
        />
        <IconButton icon={X} label={t("removeCondition")} onPress={onRemove} />
      </FieldRow>
      {!takesNothing(op) && (
        <FieldRow>
          {personal !== undefined ? (
            <TextInput label={t("personal")} value={personal} onChange={(name) => setValues([reference(name)])} />
          ) : op === "in" ? (
            <ListInput label={t("values")} value={given.map(String)} onChange={setValues} />
          ) : (
            <TextInput label={t("value")} value={String(given[0])} onChange={(text) => setValues([text])} />
          )}
          <Tick
            label={t("fromPerson")}
            value={personal !== undefined}
            onChange={(on) => setValues([on ? reference("rep") : ""])}
          />
        </FieldRow>
      )}
    </>
  );
}

export function RowLimits({ value: rows = {}, onChange }: Edited<Rows | undefined>): ReactNode {
  const t = useTranslations("clientSettings");
  const { forms, all } = useFormChoices();
  const titleOf = useChoiceLabel(all);
  function change(form: string, conditions: Condition[]): void {
    const changed = withEntry(rows, form, noneIfEmpty(conditions));
    onChange(Object.keys(changed).length > 0 ? changed : undefined);
  }
  return (
    <Group title={t("labels.rows")}>
      <p className={page.muted}>{t("rows.intro")}</p>
      {Object.entries(rows).map(([form, conditions]) => (
        <Group key={form} title={titleOf(form)}>
          {[...conditions.entries()].map(([at, condition]) => (
            <ConditionFields
              key={at}
              form={form}
              value={condition}
              onChange={(changed) => change(form, conditions.with(at, changed))}
              onRemove={() => change(form, conditions.toSpliced(at, 1))}
            />
          ))}
          <div>
            <Button variant="quiet" onPress={() => change(form, [...conditions, NEW_CONDITION])}>
              <Plus />
              {t("rows.addCondition")}
            </Button>
          </div>
        </Group>
      ))}
      <PickOne
        label={t("rows.addForm")}
        choices={forms.filter(({ name }) => !rows[name])}
        onChange={(form) => change(form, [NEW_CONDITION])}
      />
    </Group>
  );
}
