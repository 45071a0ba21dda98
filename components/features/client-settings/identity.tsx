import type { ReactNode } from "react";
import { useLocale, useTranslations } from "use-intl";
import { LogoImage } from "@/components/features/clients/banner";
import { FieldRow, TextInput } from "@/components/features/clients/fields";
import { LogoField } from "@/components/features/clients/logo-field";
import { LookFields } from "@/components/features/clients/look-fields";
import { LANGUAGES, type Localized } from "@/lib/core/text/language";
import type { SettingsProps } from "./draft";
import { type Edited, Section } from "./parts";

/** One box, or one for each language where the profile has both. */
function NameInput({
  label,
  value = "",
  onChange,
}: Edited<string | Localized | undefined> & { label: string }): ReactNode {
  const t = useTranslations("clients.look.languages");
  if (typeof value === "string")
    return <TextInput label={label} value={value} onChange={(name) => onChange(name || undefined)} />;
  return LANGUAGES.map((language) => (
    <TextInput
      key={language}
      label={`${label} (${t(language)})`}
      dir="auto"
      value={value[language]}
      onChange={(name) => onChange({ ...value, [language]: name })}
    />
  ));
}

export function LookSection({
  settings: { company = {}, language = "he" },
  logos,
  onChange,
}: SettingsProps): ReactNode {
  const t = useTranslations();
  const locale = useLocale();
  const { name = "", colors } = company;
  return (
    <Section title={t("clients.look.title")} intro={t("clientSettings.lookIntro")}>
      <FieldRow>
        <NameInput
          label={t("clients.look.name")}
          value={name}
          onChange={(name) => onChange({ company: { ...company, name } })}
        />
      </FieldRow>
      <LookFields
        {...{ language, colors }}
        name={typeof name === "string" ? name : name[locale]}
        logo={logos.company}
        onLanguage={(language) => onChange({ language })}
        onLogo={(logo) =>
          onChange({ company: { ...company, logo: undefined, colors: logo?.colors ?? colors } }, { company: logo?.png })
        }
        onColors={(colors) => onChange({ company: { ...company, colors } })}
      />
    </Section>
  );
}

export function PresenterSection({ settings: { presenter = {} }, logos, onChange }: SettingsProps): ReactNode {
  const t = useTranslations("clientSettings");
  const change = (changed: typeof presenter): void => onChange({ presenter: { ...presenter, ...changed } });
  return (
    <Section title={t("presenter.title")} intro={t("presenter.intro")}>
      <FieldRow>
        <NameInput label={t("labels.name")} value={presenter.name} onChange={(name) => change({ name })} />
        {(["phone", "email"] as const).map((key) => (
          <TextInput
            key={key}
            label={t(`labels.${key}`)}
            dir="ltr"
            value={presenter[key] ?? ""}
            onChange={(text) =>
              change({ [key]: (key === "email" ? text.replace(/[\s\p{Cf}]/gu, "") : text) || undefined })
            }
          />
        ))}
      </FieldRow>
      <LogoField
        label={t("presenter.logo")}
        hasLogo={logos.presenter !== undefined}
        onChange={(logo) => onChange({ presenter: { ...presenter, logo: undefined } }, { presenter: logo?.png })}
      >
        <LogoImage address={logos.presenter} />
      </LogoField>
    </Section>
  );
}
