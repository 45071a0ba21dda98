import Link from "next/link";
import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { usePerson } from "@/components/client/person";
import styles from "@/components/ui/form-tabs.module.css";
import { Tools } from "./module-menu";
import { usePages } from "./pages";

/** Stands for the modules and the open forms on a server that was handed over. */
export function PageMenu(): ReactNode {
  const t = useTranslations("shell");
  const pages = usePages();
  const person = usePerson();
  const pathname = usePathname();
  return (
    <nav aria-label={t("menu")}>
      <title>{t("product")}</title>
      <ul className={styles.tabs}>
        {pages.map((page) => (
          <li key={page.id} className={styles.tab}>
            <Link prefetch={false} href={page.path} aria-current={pathname === page.path && "page"}>
              <page.icon />
              {t(`pages.${page.id}`)}
            </Link>
          </li>
        ))}
        {!person && (
          <li className={styles.last}>
            <Tools pages={[]} />
          </li>
        )}
      </ul>
    </nav>
  );
}
