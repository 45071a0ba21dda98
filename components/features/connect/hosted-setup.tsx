import { Globe } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Notice } from "@/components/ui/notice";
import { Snippet } from "@/components/ui/snippet";
import type { HostedClient } from "./client-settings";

const code = (text: ReactNode): ReactNode => <code dir="ltr">{text}</code>;

interface Props {
  client: HostedClient;
  mcpUrl: string;
  token?: string;
}

/** For a client that calls from its maker's servers, and not from this computer. */
export function HostedSetup({ client, mcpUrl, token }: Props): ReactNode {
  const t = useTranslations("connect");
  return (
    <>
      {!mcpUrl.startsWith("https:") && (
        <Notice
          icon={Globe}
          tone="warning"
          layout="bar"
          title={t("hosted.needsAddress", { name: t(`${client}.name`) })}
        />
      )}
      <p>{t.rich(mcpUrl.startsWith("https:") ? "hosted.isPublic" : "hosted.makePublic", { code })}</p>
      <p>{t.rich(`${client}.how`, { code })}</p>
      <p>{t.rich(`${client}.signIn`, { code })}</p>
      <Snippet text={mcpUrl} />
      <p>{t.rich(`${client}.token`, { code })}</p>
      <Snippet text={`${mcpUrl}/${token ?? "TOKEN"}`} />
    </>
  );
}
