import { Info, KeyRound } from "lucide-react";
import type { ReactNode } from "react";
import { Tab, TabList, TabPanel, Tabs } from "react-aria-components";
import { useTranslations } from "use-intl";
import { Notice } from "@/components/ui/notice";
import page from "@/components/ui/page.module.css";
import { Snippet } from "@/components/ui/snippet";
import { useDisplayName } from "@/components/ui/use-display-name";
import type { ConnectInfo, NewToken } from "@/lib/core/auth/connection";
import { HOSTED_CLIENTS, HTTP_CLIENTS, httpSettings } from "./client-settings";
import styles from "./connect.module.css";
import { DesktopSetup } from "./desktop-setup";
import { HostedSetup } from "./hosted-setup";

interface Props {
  info: ConnectInfo;
  /** The token that was just made, if any. */
  token?: NewToken;
}

function Access({ info, token }: Props): ReactNode {
  const displayName = useDisplayName();
  const t = useTranslations("connect.access");
  if (token)
    return (
      <Notice
        icon={KeyRound}
        layout="bar"
        title={t("token", { holder: token.holder, role: displayName(token.role) })}
      />
    );
  if (info.anonymousRole)
    return <Notice icon={Info} layout="bar" title={t("anonymous", { role: displayName(info.anonymousRole) })} />;
  return <Notice icon={KeyRound} tone="warning" layout="bar" title={t("needed")} />;
}

export function ClientSetup({ info, token }: Props): ReactNode {
  const t = useTranslations("connect");
  const secret = token?.secret ?? (info.anonymousRole ? undefined : "TOKEN");
  return (
    <Tabs>
      <TabList aria-label={t("setup")} className={page.tabs}>
        <Tab id="claudeDesktop">{t("claudeDesktop.name")}</Tab>
        {[...HOSTED_CLIENTS, ...HTTP_CLIENTS].map((id) => (
          <Tab key={id} id={id}>
            {t(`${id}.name`)}
          </Tab>
        ))}
      </TabList>
      <TabPanel id="claudeDesktop" className={styles.steps}>
        <DesktopSetup info={info} />
      </TabPanel>
      {HOSTED_CLIENTS.map((id) => (
        <TabPanel key={id} id={id} className={styles.steps}>
          <HostedSetup client={id} mcpUrl={info.mcpUrl} token={token?.secret} />
          <Access info={{ ...info, anonymousRole: undefined }} token={token} />
        </TabPanel>
      ))}
      {HTTP_CLIENTS.map((id) => (
        <TabPanel key={id} id={id} className={styles.steps}>
          <p>{t.rich(`${id}.how`, { code: (text) => <code dir="ltr">{text}</code> })}</p>
          <Snippet text={httpSettings(id, info.mcpUrl, secret)} />
          <Access info={info} token={token} />
        </TabPanel>
      ))}
    </Tabs>
  );
}
