import { History, Languages, LayoutGrid, PanelRight, Presentation, Star } from "lucide-react";
import Image from "next/image";
import Link from "next/link";
import type { ReactNode } from "react";
import { MenuTrigger } from "react-aria-components";
import { useLocale, useTranslations } from "use-intl";
import { useNamedForms } from "@/components/api/forms";
import { useStatus } from "@/components/api/status";
import { HOME_PATH } from "@/components/client/home-path";
import { useMcpOnly } from "@/components/client/mcp-only";
import { usePerson } from "@/components/client/person";
import { usePreferences } from "@/components/client/preferences";
import { Button, IconButton } from "@/components/ui/button";
import { Menu, MenuNote } from "@/components/ui/menu";
import { useDisplayName } from "@/components/ui/use-display-name";
import { useBranding } from "./branding";
import { useSetLanguage } from "./document";
import { FormItem } from "./form-link";
import { FormSearch } from "./form-search";
import { SignOut } from "./sign-out";
import styles from "./top-bar.module.css";

const FEW_CALLS = 15;

function Source(): ReactNode {
  const t = useTranslations("shell.source");
  const status = useStatus().data;
  if (!status) return null;
  const kind = status.source.simulated ? "simulated" : "live";
  const callsLeft = status.erp.callsLeftThisMinute;
  return (
    <>
      <span className={styles.badge} data-source={kind} title={t(`${kind}Means`)}>
        <span>{t(kind)}</span>
        {status.source.simulated && <span className={styles.invented}>{t("invented")}</span>}
      </span>
      {callsLeft !== undefined && (
        <span className={styles.calls} data-few={callsLeft <= FEW_CALLS || undefined}>
          {t("callsLeft", { count: callsLeft })}
        </span>
      )}
    </>
  );
}

/** A real company's own code stays beside a profile's name for it, so that a test company is never taken for another. */
function Company(): ReactNode {
  const displayName = useDisplayName();
  const language = useLocale();
  const { name, logo } = useBranding();
  const source = useStatus().data?.source;
  const names = [name && source?.simulated ? undefined : source?.company, name?.[language]];
  return (
    <>
      {logo && <Image src={logo} alt="" width={28} height={28} className={styles.logo} />}
      <bdi className={styles.company}>{names.flatMap((one) => (one ? displayName(one) : [])).join(" · ")}</bdi>
    </>
  );
}

function SavedForms({ list }: { list: "recent" | "favourites" }): ReactNode {
  const t = useTranslations("shell");
  const forms = useNamedForms(usePreferences((preferences) => preferences[list]));
  return (
    <MenuTrigger>
      <IconButton icon={list === "recent" ? History : Star} label={t(`${list}.title`)} className={styles.roomy} />
      <Menu placement="bottom end" renderEmptyState={() => <MenuNote text={t(`${list}.empty`)} />}>
        {forms.map((summary) => (
          <FormItem key={summary.form} summary={summary} />
        ))}
      </Menu>
    </MenuTrigger>
  );
}

function LanguageButton(): ReactNode {
  const t = useTranslations("shell");
  const other = useLocale() === "he" ? "en" : "he";
  const setLanguage = useSetLanguage();
  return (
    <Button variant="quiet" onPress={() => setLanguage(other)}>
      <Languages />
      <span lang={other}>{t("otherLanguage")}</span>
    </Button>
  );
}

/** The bar of a page that must fit a phone. */
export function SlimBar(): ReactNode {
  const t = useTranslations("shell");
  return (
    <header className={`${styles.bar} ${styles.slim}`}>
      <Link prefetch={false} href={usePerson() ? "/journal" : "/"} className={styles.brand} aria-label={t("product")}>
        <LayoutGrid />
      </Link>
      <Company />
      <Source />
      <div className={styles.end}>
        <LanguageButton />
        <SignOut />
      </div>
    </header>
  );
}

export function TopBar(): ReactNode {
  const t = useTranslations("shell");
  const mcpOnly = useMcpOnly();
  const presentation = usePreferences((preferences) => preferences.presentation);
  const panelFolded = usePreferences((preferences) => preferences.panelFolded);
  return (
    <div className={styles.bar}>
      <div className={styles.start}>
        <Link prefetch={false} href={mcpOnly ? "/" : HOME_PATH} className={styles.brand} aria-label={t("product")}>
          <LayoutGrid />
          <span>{t("product")}</span>
        </Link>
        <Company />
        <Source />
      </div>
      {mcpOnly ? <span /> : <FormSearch />}
      <div className={styles.end}>
        {!mcpOnly && <SavedForms list="recent" />}
        {!mcpOnly && <SavedForms list="favourites" />}
        <IconButton
          icon={Presentation}
          className={mcpOnly ? styles.roomy : undefined}
          label={t("presentation")}
          aria-pressed={presentation}
          onPress={() => usePreferences.setState({ presentation: !presentation })}
        />
        <LanguageButton />
        <IconButton
          icon={PanelRight}
          mirrored
          label={t("panel")}
          aria-pressed={!panelFolded}
          onPress={() => usePreferences.setState({ panelFolded: !panelFolded })}
        />
        <SignOut />
      </div>
    </div>
  );
}
