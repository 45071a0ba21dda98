import { ChevronDown, RefreshCw, Wrench } from "lucide-react";
import type { ReactNode } from "react";
import { MenuTrigger, SubmenuTrigger } from "react-aria-components";
import { useFormatter, useLocale, useTranslations } from "use-intl";
import { useMenu } from "@/components/api/forms";
import { useCatalogRefresh, useStatus } from "@/components/api/status";
import { Button } from "@/components/ui/button";
import { Menu, MenuGroup, MenuItem } from "@/components/ui/menu";
import type { FormSummary } from "@/lib/core/catalog/form";
import type { MenuModule } from "@/lib/core/catalog/menu";
import { FormItem } from "./form-link";
import { type MenuPage, usePages } from "./pages";
import styles from "./top-bar.module.css";

const items = (forms: FormSummary[]): ReactNode =>
  forms.map((summary) => <FormItem key={summary.form} summary={summary} />);

function Module({ module }: { module: MenuModule }): ReactNode {
  const t = useTranslations("shell");
  const language = useLocale();
  const { title, groups, more } = module;
  return (
    <MenuTrigger>
      <Button variant="quiet">{title[language]}</Button>
      <Menu>
        {groups.map((group) => (
          <MenuGroup key={group.title.en} title={group.title[language]}>
            {items(group.forms)}
          </MenuGroup>
        ))}
        {more.length > 0 && (
          <MenuGroup title={t("moreForms")}>
            {more.map((run) =>
              more.length === 1 ? (
                items(run.forms)
              ) : (
                <SubmenuTrigger key={run.title.en}>
                  <MenuItem label={run.title[language]} />
                  <Menu>{items(run.forms)}</Menu>
                </SubmenuTrigger>
              ),
            )}
          </MenuGroup>
        )}
      </Menu>
    </MenuTrigger>
  );
}

export function Tools({ pages }: { pages: MenuPage[] }): ReactNode {
  const t = useTranslations("shell");
  const format = useFormatter();
  const status = useStatus().data;
  const refresh = useCatalogRefresh();
  const loaded = status?.catalog.loaded;
  const summary =
    loaded &&
    t("catalog.summary", {
      count: loaded.forms,
      date: format.dateTime(new Date(loaded.fetchedAt), { dateStyle: "medium" }),
    });
  return (
    <MenuTrigger>
      <Button variant="quiet">
        <Wrench />
        {t("tools")}
        <ChevronDown />
      </Button>
      <Menu placement="bottom end">
        {pages.map(({ id, path, icon }) => (
          <MenuItem key={id} href={path} icon={icon} label={t(`pages.${id}`)} />
        ))}
        <MenuGroup title={summary ?? t("catalog.none")}>
          <MenuItem
            icon={RefreshCw}
            label={t(status?.operator ? "catalog.refresh" : "catalog.refreshSignedOut")}
            isDisabled={!status?.operator || status.catalog.loading !== undefined}
            onAction={() => refresh.mutate()}
          />
        </MenuGroup>
      </Menu>
    </MenuTrigger>
  );
}

export function ModuleMenu(): ReactNode {
  const pages = usePages();
  const t = useTranslations("shell");
  const modules = useMenu().data?.modules;
  return (
    <nav className={styles.modules} aria-label={t("menu")}>
      <div className={styles.moduleList}>
        {modules?.map((module) => (
          <Module key={module.title.en} module={module} />
        ))}
      </div>
      <Tools pages={pages} />
    </nav>
  );
}
