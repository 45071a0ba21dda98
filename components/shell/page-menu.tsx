import Link from "next/link";
import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { isServedWithMcpOnly } from "@/lib/auth/mcp-only";
import styles from "./form-tabs.module.css";
import { Tools } from "./module-menu";
import { TOOLS } from "./tools";

const PAGES = TOOLS.filter(({ href }) => isServedWithMcpOnly(href));

/** Stands for the modules and the open forms on a server that was handed over. */
export function PageMenu(): ReactNode {
  const t = useTranslations("shell");
  const pathname = usePathname();
  return (
    <nav aria-label={t("menu")}>
      <title>{t("product")}</title>
      <ul className={styles.tabs}>
        {PAGES.map((page) => (
          <li key={page.id} className={styles.tab}>
            <Link href={page.href} aria-current={pathname === page.href && "page"}>
              <page.icon />
              {t(`pages.${page.id}`)}
            </Link>
          </li>
        ))}
        <li className={styles.last}>
          <Tools pages={[]} />
        </li>
      </ul>
    </nav>
  );
}
