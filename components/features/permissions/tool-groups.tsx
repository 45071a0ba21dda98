import { Eye, type LucideIcon, MessageSquare, PencilLine } from "lucide-react";
import type { ReactNode } from "react";
import { useLocale, useTranslations } from "use-intl";
import page from "@/components/ui/page.module.css";
import type { ToolEffect } from "@/lib/core/manifest/manifest";
import type { Permissions, ToolPermission } from "@/lib/features/permissions/permissions-view";
import styles from "./permissions.module.css";

const GROUPS: [ToolEffect, LucideIcon][] = [
  ["reads", Eye],
  ["writes", PencilLine],
  ["notes", MessageSquare],
];

function ToolRow({ tool, roles }: { tool: ToolPermission; roles: Permissions["roles"] }): ReactNode {
  const t = useTranslations("verification.page");
  const language = useLocale();
  const allowed = roles.filter(({ name }) => tool.roles.includes(name));
  const chips =
    allowed.length === roles.length && tool.reach !== "writes"
      ? [t("everyRole")]
      : allowed.map(({ name, writes, approveAbove }) => {
          const role = t("role", { name });
          if (tool.reach !== "writes") return role;
          return approveAbove === undefined
            ? t("roleThatWrites", { role, writes })
            : t("roleThatWritesUpTo", { role, approveAbove });
        });
  return (
    <li className={styles.row} data-tool={tool.name}>
      <span>{tool.ability[language]}</span>
      <span className={styles.chips}>
        {(tool.heldBack || chips.length === 0) && (
          <span data-tone="warning">{t(tool.heldBack ? "heldBack" : "noRole")}</span>
        )}
        {!tool.heldBack && chips.map((chip) => <span key={chip}>{chip}</span>)}
      </span>
    </li>
  );
}

export function ToolGroups({ permissions }: { permissions: Permissions }): ReactNode {
  const t = useTranslations("verification.page");
  const { tools, roles, erpHost, simulated, writable } = permissions;
  return GROUPS.filter(([reach]) => tools.some((tool) => tool.reach === reach)).map(([reach, Icon]) => (
    <section key={reach} className={page.section}>
      <h2 className={styles.heading}>
        <Icon />
        {t(`${reach}.title`)}
      </h2>
      <p className={page.muted}>
        {t(`${reach}.text`)}{" "}
        {reach !== "notes" &&
          t.rich(simulated ? "simulatorHost" : "host", { host: erpHost, bdi: (host) => <bdi>{host}</bdi> })}
      </p>
      {reach === "writes" && !writable && <strong>{t("writes.off")}</strong>}
      <ul className={styles.rows}>
        {tools
          .filter((tool) => tool.reach === reach)
          .map((tool) => (
            <ToolRow key={tool.name} tool={tool} roles={roles} />
          ))}
      </ul>
    </section>
  ));
}
