import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { LANGUAGES, type Language } from "@/lib/core/text/language";
import { Banner } from "./banner";
import { Choice, TextInput } from "./fields";
import type { Colors } from "./logo-colors";
import { LogoField } from "./logo-field";
import type { Logo } from "./read-logo";

const USUAL_COLORS: Colors = { bar: "#2e4049", accent: "#00709e" };

interface Props {
  name: string;
  language: Language;
  /** A `data:` address. */
  logo?: string;
  colors?: Partial<Colors>;
  onLanguage(language: Language): void;
  onLogo(logo: Logo | undefined): void;
  onColors(colors: Colors): void;
}

/** A client's language, logo and colours, above a sample of its top bar. */
export function LookFields({ name, language, logo, colors, onLanguage, onLogo, onColors }: Props): ReactNode {
  const t = useTranslations("clients.look");
  const shown = { ...USUAL_COLORS, ...colors };
  return (
    <>
      <Choice
        label={t("language")}
        value={language}
        options={LANGUAGES.map((one) => [one, t(`languages.${one}`)])}
        onChange={onLanguage}
      />
      <LogoField label={t("logo")} hasLogo={logo !== undefined} onChange={onLogo}>
        {(["bar", "accent"] as const).map((key) => (
          <TextInput
            key={key}
            type="color"
            label={t(key)}
            value={shown[key]}
            onChange={(color) => onColors({ ...shown, [key]: color })}
          />
        ))}
      </LogoField>
      <Banner logo={logo} colors={shown}>
        <strong>
          <bdi>{name.trim() || t("sample")}</bdi>
        </strong>
      </Banner>
    </>
  );
}
