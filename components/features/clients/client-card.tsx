import { useMutation, useQueryClient } from "@tanstack/react-query";
import { Archive, Copy, Download, Ellipsis, KeyRound } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { MenuTrigger } from "react-aria-components";
import { useLocale, useTranslations } from "use-intl";
import { api } from "@/components/api/request";
import { fetchForClient } from "@/components/client/client-state";
import { saveFile } from "@/components/form/files/downloads";
import { Button, IconButton } from "@/components/ui/button";
import { Menu, MenuItem } from "@/components/ui/menu";
import page from "@/components/ui/page.module.css";
import { Failure } from "@/lib/core/errors/failure";
import type { ClientCard } from "@/lib/features/clients/listing";
import { downloadAddress } from "@/lib/server/api-client";
import { Banner } from "./banner";
import { CopyDialog, TokenDialog } from "./client-dialogs";
import styles from "./clients.module.css";
import { Mistake } from "./mistake";
import { openClient, TRADES } from "./open-client";

async function saveAsFile(id: string): Promise<void> {
  const response = await fetchForClient(downloadAddress("clients/file", { id }), {});
  if (!response.ok) throw Failure.from((await response.json()).error);
  saveFile(await response.blob(), `${id}.showroom.zip`);
}

function Source({ client: { tenant, business = "tools", problem } }: { client: ClientCard }): ReactNode {
  const t = useTranslations("clients");
  if (problem) return <Mistake problem={problem} />;
  const trade = TRADES.find((one) => one === business);
  return (
    <p className={page.muted}>
      {t(tenant ? "real" : "simulated")} ·{" "}
      {tenant ? <bdi dir="ltr">{tenant.split("/").at(-1)}</bdi> : t(trade ? `trades.${trade}` : "ownLists")}
    </p>
  );
}

interface Props {
  client: ClientCard;
  state: "open" | "closed" | "archived";
  /** Another client has its name, so its folder's name is shown too. */
  hasTwin?: boolean;
}

export function Card({ client, state, hasTwin }: Props): ReactNode {
  const t = useTranslations("clients");
  const language = useLocale();
  const router = useRouter();
  const queries = useQueryClient();
  const [dialog, setDialog] = useState<"copy" | "token">();
  const refresh = () => queries.invalidateQueries({ queryKey: ["clients"] });
  const act = useMutation({ mutationFn: (action: () => Promise<unknown>) => action(), onSuccess: refresh });
  const { id, isStarting, needsToken } = client;
  const name = client.name?.[language] ?? (isStarting ? (client.tenant ?? t("demo")) : id);
  const actions = {
    open: () => act.mutate(() => openClient(id)),
    settings: () => router.push("/client-settings"),
    typeToken: () => setDialog("token"),
    unarchive: () => act.mutate(() => api["clients/archive"].delete({ id })),
  };
  const main = state === "archived" ? "unarchive" : state === "open" ? "settings" : needsToken ? "typeToken" : "open";
  function closeDialog(): void {
    setDialog(undefined);
    refresh();
  }
  return (
    <li className={styles.card} aria-current={state === "open"}>
      <Banner logo={client.logo} colors={client.colors}>
        <h2>
          <bdi>{name}</bdi>
        </h2>
      </Banner>
      <div className={styles.body}>
        <Source client={client} />
        {hasTwin && <bdi className={page.muted}>{id}</bdi>}
        <Mistake problem={act.error} />
        <div className={styles.buttons}>
          <Button variant={main === "open" ? "primary" : "secondary"} isPending={act.isPending} onPress={actions[main]}>
            {t(main)}
          </Button>
          {state === "open" && <span className={styles.good}>{t("isOpen")}</span>}
          {!isStarting && state !== "archived" && (
            <MenuTrigger>
              <IconButton icon={Ellipsis} label={t("more")} className={styles.end} />
              <Menu placement="bottom end">
                <MenuItem icon={Copy} label={t("copy.title")} onAction={() => setDialog("copy")} />
                <MenuItem icon={Download} label={t("saveAsFile")} onAction={() => act.mutate(() => saveAsFile(id))} />
                {client.tenant && <MenuItem icon={KeyRound} label={t("login.title")} onAction={actions.typeToken} />}
                <MenuItem
                  icon={Archive}
                  label={t("archive")}
                  onAction={() => act.mutate(() => api["clients/archive"].post({ id }))}
                />
              </Menu>
            </MenuTrigger>
          )}
        </div>
      </div>
      {dialog === "copy" && <CopyDialog client={client} onClose={closeDialog} />}
      {dialog === "token" && <TokenDialog client={client} onClose={closeDialog} />}
    </li>
  );
}
