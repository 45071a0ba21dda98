import { type ReactNode, useId } from "react";
import { useTranslations } from "use-intl";
import { Dropdown, TextInput, Tick } from "@/components/features/clients/fields";
import fields from "@/components/features/clients/fields.module.css";
import { useFormChoices } from "./choices";
import type { SettingsProps } from "./draft";
import { noneIfEmpty, Section } from "./parts";
import { PickMany } from "./pickers";

const EXPIRIES = ["15m", "1h", "8h", "1d", "3d", "7d"] as const;

export function OpenFormsSection({ settings, onChange }: SettingsProps): ReactNode {
  const t = useTranslations("clientSettings");
  const id = useId();
  const { forms } = useFormChoices();
  return (
    <Section title={t("forms.title")} intro={t("forms.intro")}>
      <PickMany
        label={t("labels.forms")}
        ifNone={t("forms.all")}
        choices={forms}
        value={settings.forms}
        onChange={(names) => onChange({ forms: noneIfEmpty(names) })}
      />
      <div className={fields.field}>
        <label htmlFor={id}>{t("labels.instructions")}</label>
        <textarea
          id={id}
          rows={2}
          value={settings.instructions ?? ""}
          onChange={({ target }) => onChange({ instructions: target.value || undefined })}
        />
      </div>
    </Section>
  );
}

export function ApprovalSection({ settings: { approval = {} }, onChange }: SettingsProps): ReactNode {
  const t = useTranslations("clientSettings");
  const change = (changed: typeof approval): void => onChange({ approval: { ...approval, ...changed } });
  const { expires_after: expiry = "15m", notify_url = "", allow_own = false } = approval;
  const usual = EXPIRIES.map((one): [string, string] => [one, t(`approval.expiries.${one}`)]);
  return (
    <Section title={t("approval.title")} intro={t("approval.intro")}>
      <Dropdown
        label={t("labels.expires_after")}
        value={expiry}
        options={usual.some(([one]) => one === expiry) ? usual : [[expiry, expiry], ...usual]}
        onChange={(expires_after) => change({ expires_after })}
      />
      <TextInput
        label={t("labels.notify_url")}
        help={t("approval.notifyHelp")}
        dir="ltr"
        value={notify_url}
        onChange={(address) => change({ notify_url: address.trim() || undefined })}
      />
      <Tick label={t("labels.allow_own")} value={allow_own} onChange={(on) => change({ allow_own: on || undefined })} />
    </Section>
  );
}
