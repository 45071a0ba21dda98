import { useMutation } from "@tanstack/react-query";
import { X } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { IconButton } from "@/components/ui/button";
import { FieldRow } from "./fields";
import { FileButton } from "./file-button";
import { Mistake } from "./mistake";
import { type Logo, readLogo } from "./read-logo";

interface Props {
  label: string;
  hasLogo: boolean;
  onChange(logo: Logo | undefined): void;
  /** Shown beside the button. */
  children: ReactNode;
}

export function LogoField({ label, hasLogo, onChange, children }: Props): ReactNode {
  const t = useTranslations("clients.look");
  const read = useMutation({ mutationFn: readLogo, onSuccess: onChange });
  return (
    <>
      <FieldRow>
        <FileButton label={label} accepts={["image/*"]} isPending={read.isPending} onFile={read.mutate} />
        {hasLogo && <IconButton icon={X} label={t("removeLogo")} onPress={() => onChange(undefined)} />}
        {children}
      </FieldRow>
      <Mistake problem={read.error} />
    </>
  );
}
