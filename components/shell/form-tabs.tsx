import { House, X } from "lucide-react";
import Link from "next/link";
import { usePathname, useRouter } from "next/navigation";
import { type ReactNode, useEffect, useMemo, useRef } from "react";
import { useLocale, useTranslations } from "use-intl";
import { useShallow } from "zustand/shallow";
import { useNamedForms } from "@/components/api/forms";
import { HOME_PATH } from "@/components/client/home-path";
import { closeForm, useWorkspace } from "@/components/form/state/workspace";
import { IconButton } from "@/components/ui/button";
import styles from "@/components/ui/form-tabs.module.css";
import { TouchedBadge } from "@/components/viewer/marks";
import { FormLink } from "./form-link";
import { usePages } from "./pages";

function FormTab({ form, isActive }: { form: string; isActive: boolean }): ReactNode {
  const t = useTranslations("shell");
  const language = useLocale();
  const router = useRouter();
  const tab = useRef<HTMLLIElement>(null);
  const formPath = useMemo(() => ({ parents: [], form }), [form]);
  const title = useNamedForms([form])[0]?.title[language] ?? form;
  useEffect(() => {
    if (isActive) tab.current?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [isActive]);
  return (
    <li ref={tab} className={styles.tab}>
      <FormLink form={form} aria-current={isActive ? "page" : undefined}>
        <bdi>{title}</bdi>
        <TouchedBadge formPath={formPath} />
      </FormLink>
      <IconButton
        icon={X}
        label={t("closeForm", { title })}
        onPress={() => closeForm(form) || router.push(HOME_PATH)}
      />
    </li>
  );
}

export function FormTabs(): ReactNode {
  const t = useTranslations("shell");
  const language = useLocale();
  const pathname = usePathname();
  const forms = useWorkspace(useShallow(({ tabs }) => tabs.map((tab) => tab.form)));
  const active = useWorkspace((workspace) => workspace.active);
  const pages = usePages();
  const tool = active ? undefined : pages.find(({ path }) => pathname.startsWith(path));
  const title = useNamedForms(active ? [active] : [])[0]?.title[language] ?? (tool && t(`pages.${tool.id}`));
  return (
    <nav aria-label={t("openForms")}>
      <title>{[title, t("product")].filter(Boolean).join(" · ")}</title>
      <ul className={styles.tabs}>
        <li className={styles.tab}>
          <Link
            prefetch={false}
            href={HOME_PATH}
            aria-label={t("home")}
            aria-current={!active && pathname === HOME_PATH && "page"}
          >
            <House />
          </Link>
        </li>
        {forms.map((form) => (
          <FormTab key={form} form={form} isActive={form === active} />
        ))}
        {tool && (
          <li className={styles.tab}>
            <Link prefetch={false} href={tool.path} aria-current="page">
              <tool.icon />
              {t(`pages.${tool.id}`)}
            </Link>
          </li>
        )}
      </ul>
    </nav>
  );
}
