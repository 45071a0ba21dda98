import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslations } from "use-intl";
import { Choice, FieldRow, NumberInput, TextInput } from "@/components/features/clients/fields";
import { Button } from "@/components/ui/button";
import page from "@/components/ui/page.module.css";
import type { RoleSettings } from "@/lib/core/policy/roles";
import { useFormChoices } from "./choices";
import { HiddenFields } from "./hidden-fields";
import { type Edited, Item, noneIfEmpty, RemoveButton, Section, withEntry } from "./parts";
import { PickMany } from "./pickers";
import { RowLimits } from "./row-limits";

type Roles = Record<string, RoleSettings>;

const STEPS = ["none", "dry_run", "approve", "auto"] as const;
const ROLE_NAME = /^[a-z][a-z0-9_]*$/;

function RoleFields({ value: own, builtIn, onChange }: Edited<RoleSettings> & { builtIn?: RoleSettings }): ReactNode {
  const t = useTranslations("clientSettings");
  const { forms, all } = useFormChoices();
  const role = { ...builtIn, ...JSON.parse(JSON.stringify(own)) } as RoleSettings;
  const { writes = "none" } = role;
  const budgets = { ...builtIn?.budgets, ...own.budgets };
  const change = (changed: RoleSettings): void => onChange({ ...own, ...changed });
  const budget = (meter: "calls" | "transactions"): ReactNode => (
    <NumberInput
      label={t(`roles.${meter}`)}
      min={0}
      value={budgets[meter]?.per_day}
      onChange={(limit) =>
        change({ budgets: { ...own.budgets, [meter]: { ...budgets[meter], per_day: limit && Math.round(limit) } } })
      }
    />
  );
  // A built-in role has a list of its own, which comes back when the profile has none.
  const writable = (names: string[]): string[] | undefined => (builtIn?.writable_forms ? names : noneIfEmpty(names));
  return (
    <>
      <Choice
        label={t("labels.writes")}
        value={writes}
        options={STEPS.map((step) => [step, t(`roles.steps.${step}`)])}
        onChange={(writes) => change({ writes, approve_above: undefined })}
      />
      {own.tools && <p className={page.muted}>{t("roles.ownTools")}</p>}
      {writes === "auto" && (
        <NumberInput
          label={t("labels.approve_above")}
          min={0}
          value={role.approve_above}
          onChange={(approve_above) => change({ approve_above })}
        />
      )}
      {writes !== "none" && (
        <PickMany
          label={t("labels.writable_forms")}
          ifNone={t(role.writable_forms ? "roles.noForm" : "roles.allReadable")}
          choices={forms}
          value={role.writable_forms}
          onChange={(names) => change({ writable_forms: writable(names) })}
        />
      )}
      <PickMany
        label={t("roles.readable")}
        ifNone={t(role.forms ? "roles.noForm" : "roles.allOpen")}
        choices={forms}
        value={role.forms}
        onChange={(names) => change({ forms: noneIfEmpty(names) })}
      />
      <PickMany
        label={t("labels.hidden_forms")}
        choices={all}
        value={role.hidden_forms}
        onChange={(names) => change({ hidden_forms: noneIfEmpty(names) })}
      />
      <HiddenFields
        value={role.hidden_fields ?? []}
        onChange={(names) => change({ hidden_fields: noneIfEmpty(names) })}
      />
      <RowLimits value={role.rows} onChange={(rows) => change({ rows })} />
      <FieldRow>
        {budget("calls")}
        {writes !== "none" && budget("transactions")}
      </FieldRow>
    </>
  );
}

export function RoleSection({
  value: roles = {},
  builtIn,
  onChange,
}: Edited<Roles | undefined> & { builtIn: Roles }): ReactNode {
  const t = useTranslations("clientSettings");
  const tPermissions = useTranslations("verification.page");
  const [typed, setTyped] = useState("");
  const [added, setAdded] = useState<string>();
  const names = Object.keys({ ...builtIn, ...roles });
  const newName = typed
    .trim()
    .toLowerCase()
    .replace(/[\s-]+/g, "_");
  function add(): void {
    onChange({ ...roles, [newName]: { writes: "none" } });
    setAdded(newName);
    setTyped("");
  }
  return (
    <Section title={t("roles.title")} intro={t("roles.intro")}>
      {names.map((name) => (
        <Item
          key={name}
          title={tPermissions("role", { name })}
          note={t(`roles.steps.${roles[name]?.writes ?? builtIn[name]?.writes ?? "none"}`)}
          startsOpen={name === added}
        >
          <RoleFields
            value={roles[name] ?? {}}
            builtIn={builtIn[name]}
            onChange={(role) => onChange(withEntry(roles, name, role))}
          />
          {roles[name] && (
            <RemoveButton
              label={t(builtIn[name] ? "roles.reset" : "roles.remove")}
              onPress={() => onChange(withEntry(roles, name))}
            />
          )}
        </Item>
      ))}
      <FieldRow>
        <TextInput label={t("roles.newName")} dir="ltr" value={typed} onChange={setTyped} />
        <Button isDisabled={!ROLE_NAME.test(newName) || names.includes(newName)} onPress={add}>
          <Plus />
          {t("roles.add")}
        </Button>
      </FieldRow>
    </Section>
  );
}
