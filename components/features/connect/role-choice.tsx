import type { ReactNode } from "react";
import { Label, Radio, RadioGroup } from "react-aria-components";
import { useTranslations } from "use-intl";
import page from "@/components/ui/page.module.css";
import { useDisplayName } from "@/components/ui/use-display-name";

interface Props {
  roles: string[];
  role: string;
  onChange(role: string): void;
}

export function RoleChoice({ roles, role, onChange }: Props): ReactNode {
  const displayName = useDisplayName();
  const t = useTranslations("connect");
  return (
    <RadioGroup className={page.field} orientation="horizontal" value={role} onChange={onChange}>
      <Label>{t("role")}</Label>
      <div className={page.choices}>
        {roles.map((name) => (
          <Radio key={name} value={name} className={page.choice}>
            {displayName(name)}
          </Radio>
        ))}
      </div>
    </RadioGroup>
  );
}
