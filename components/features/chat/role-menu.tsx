import { ChevronDown } from "lucide-react";
import type { ReactNode } from "react";
import { MenuTrigger } from "react-aria-components";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/button";
import { Menu, MenuItem } from "@/components/ui/menu";
import styles from "./chat.module.css";

interface Props {
  roles: string[];
  role: string;
  isDisabled: boolean;
  onChange(role: string): void;
}

export function RoleMenu({ roles, role, isDisabled, onChange }: Props): ReactNode {
  const t = useTranslations("panel");
  return (
    <MenuTrigger>
      <Button variant="quiet" className={styles.role} isDisabled={isDisabled}>
        <span>{t("role", { role })}</span>
        <ChevronDown />
      </Button>
      <Menu placement="top start" selectionMode="single" selectedKeys={[role]} onAction={(id) => onChange(String(id))}>
        {roles.map((name) => (
          <MenuItem key={name} id={name} label={t("role", { role: name })} />
        ))}
      </Menu>
    </MenuTrigger>
  );
}
