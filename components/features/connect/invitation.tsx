import { Plug } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { InvitationLink } from "@/components/shell/empty-log";

export function ConnectInvitation(): ReactNode {
  const t = useTranslations("panel.empty");
  return <InvitationLink href="/connect" icon={Plug} label={t("connect")} />;
}
