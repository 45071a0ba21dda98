import { type ReactNode, useState } from "react";
import { Form, Input, Label, Text, TextField } from "react-aria-components";
import { useLocale, useTranslations } from "use-intl";
import { RoleChoice } from "@/components/features/connect/role-choice";
import { Button } from "@/components/ui/button";
import page from "@/components/ui/page.module.css";
import { ProblemNotice } from "@/components/ui/problem-notice";
import { RadioChoice } from "@/components/ui/radio-choice";
import type { Person, PersonSettings } from "@/lib/core/auth/person";
import { isolated } from "@/lib/core/text/isolated";
import { LANGUAGES } from "@/lib/core/text/language";
import styles from "./people.module.css";
import { usePeopleChange } from "./use-people-change";

export interface ListedRole {
  name: string;
  /** The person's values that its rows depend on. */
  needs: string[];
}

interface Props<Result> {
  /** Missing for a new one. */
  person?: Person;
  roles: ListedRole[];
  save(settings: PersonSettings): Promise<Result>;
  onSaved(result: Result): void;
}

export function PersonForm<Result>({ person, roles, save, onSaved }: Props<Result>): ReactNode {
  const t = useTranslations("people");
  const pageLanguage = useLocale();
  const [name, setName] = useState(person?.name ?? "");
  const [role, setRole] = useState(person?.role ?? roles[0]?.name ?? "");
  const [language, setLanguage] = useState(person?.language ?? pageLanguage);
  const [can, setCan] = useState(person?.can ?? { approve: false, administer: false });
  const [values, setValues] = useState(person?.values ?? {});
  const filled = Object.fromEntries(Object.entries(values).filter(([, value]) => value.trim() !== ""));
  const saving = usePeopleChange(() => save({ name, role, language, can, values: filled }), onSaved);
  return (
    <Form
      className={styles.form}
      onSubmit={(event) => {
        event.preventDefault();
        if (!saving.isPending) saving.mutate();
      }}
    >
      <TextField className={page.field} value={name} onChange={setName} maxLength={60} autoFocus>
        <Label>{t("form.name")}</Label>
        <Input autoComplete="off" dir="auto" />
      </TextField>
      <RoleChoice roles={roles.map((one) => one.name)} role={role} onChange={setRole} />
      {roles
        .find((one) => one.name === role)
        ?.needs.map((key) => (
          <TextField
            key={key}
            className={page.field}
            value={values[key] ?? ""}
            maxLength={200}
            onChange={(value) => setValues({ ...values, [key]: value })}
          >
            <Label>{t("form.value", { key: isolated(key) })}</Label>
            <Input autoComplete="off" dir="auto" />
            <Text slot="description" className={page.muted}>
              {t("form.valueAbout")}
            </Text>
          </TextField>
        ))}
      {(["approve", "administer"] as const).map((right) => (
        <label key={right} className={styles.right}>
          <input type="checkbox" checked={can[right]} onChange={() => setCan({ ...can, [right]: !can[right] })} />
          <span>
            {t(`rights.${right}`)} <small>{t(`form.${right}`)}</small>
          </span>
        </label>
      ))}
      <RadioChoice
        label={t("form.language")}
        options={LANGUAGES.map((value) => ({ value, text: t(`form.languages.${value}`) }))}
        value={language}
        onChange={setLanguage}
      />
      {saving.error && <ProblemNotice problem={saving.error} layout="bar" />}
      <Button type="submit" variant="primary" isDisabled={name.trim() === ""} isPending={saving.isPending}>
        {t(person ? "form.save" : "form.invite")}
      </Button>
    </Form>
  );
}
