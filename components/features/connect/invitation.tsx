import { Plug } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { usePerson } from "@/components/client/person";
import { InvitationLink } from "@/components/shell/empty-log";

export function ConnectInvitation(): ReactNode {
  const t = useTranslations("panel.empty");
  return <InvitationLink href={usePerson() ? "/account" : "/connect"} icon={Plug} label={t("connect")} />;
}
