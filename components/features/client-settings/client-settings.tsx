"use client";

import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { Building2 } from "lucide-react";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { api } from "@/components/api/request";
import clients from "@/components/features/clients/clients.module.css";
import { Mistake } from "@/components/features/clients/mistake";
import { pngAddress } from "@/components/features/clients/read-logo";
import { PermissionsView } from "@/components/features/permissions/permissions";
import { Button } from "@/components/ui/button";
import { Loading } from "@/components/ui/loading";
import { Notice } from "@/components/ui/notice";
import { Page } from "@/components/ui/page";
import page from "@/components/ui/page.module.css";
import type { ApiClient } from "@/lib/server/api-client";
import styles from "./client-settings.module.css";
import { type LogoOwner, type SettingsDraft, type SettingsProps, useDraft } from "./draft";
import { ApprovalSection, OpenFormsSection } from "./general";
import { LookSection, PresenterSection } from "./identity";
import { RoleSection } from "./roles";
import { RuleSection } from "./rules";

type Saved = NonNullable<Awaited<ReturnType<ApiClient["clients/settings"]["get"]>>["profile"]>;

const look = ({ company, language }: SettingsDraft["after"]): string => JSON.stringify([company, language]);

function SaveBar({ draft, isInForce }: { draft: SettingsDraft; isInForce: boolean }): ReactNode {
  const t = useTranslations("clientSettings");
  const queries = useQueryClient();
  const isChanged = useDraft(({ draft }) => draft !== undefined);
  const save = useMutation({
    async mutationFn({ before, after, logos }: SettingsDraft) {
      await api["clients/settings"].post({ before: { ...before }, after: { ...after }, logos });
      // The page was served with its look.
      if (logos.company || look(before) !== look(after)) return location.reload();
      queries.invalidateQueries();
      await queries.refetchQueries({ queryKey: ["clients"] });
      // What was changed while it saved is a change to what was saved.
      useDraft.setState(({ draft: now }) => ({
        draft: now && now.after !== after ? { ...now, before: after } : undefined,
      }));
    },
  });
  function discard(): void {
    save.reset();
    useDraft.setState({ draft: undefined });
    queries.invalidateQueries({ queryKey: ["clients"] });
  }
  const state = save.isPending
    ? "saving"
    : isChanged
      ? "unsaved"
      : !isInForce
        ? "notInForce"
        : save.isSuccess && "saved";
  return (
    <div className={styles.saveBar}>
      {save.variables?.after === draft.after && <Mistake problem={save.error} />}
      <div className={clients.buttons}>
        <Button
          variant="primary"
          isDisabled={!isChanged && isInForce}
          isPending={save.isPending}
          onPress={() => save.mutate(draft)}
        >
          {t("save")}
        </Button>
        {isChanged && (
          <Button variant="quiet" onPress={discard}>
            {t("discard")}
          </Button>
        )}
        <span role="status" className={state === "saved" ? clients.good : page.muted}>
          {state && t(`states.${state}`)}
        </span>
      </div>
    </div>
  );
}

function Editor({ saved }: { saved: Saved }): ReactNode {
  const t = useTranslations("clientSettings");
  const draft = useDraft(({ draft }) => draft) ?? { before: saved.settings, after: saved.settings, logos: {} };
  const { after: settings } = draft;
  function showLogo(owner: LogoOwner): string | undefined {
    const png = draft.logos[owner];
    return png ? pngAddress(png) : settings[owner]?.logo && saved.logos[owner];
  }
  const props: SettingsProps = {
    settings,
    logos: { company: showLogo("company"), presenter: showLogo("presenter") },
    onChange: (changed, logos) =>
      useDraft.setState({
        draft: { ...draft, after: { ...settings, ...changed }, logos: { ...draft.logos, ...logos } },
      }),
  };
  return (
    <div className={styles.column}>
      <Page title={t("title")} intro={t("intro")}>
        <RoleSection
          value={settings.roles}
          builtIn={saved.builtInRoles}
          onChange={(roles) => props.onChange({ roles })}
        />
        <RuleSection value={settings.rules} onChange={(rules) => props.onChange({ rules })} />
        <OpenFormsSection {...props} />
        <ApprovalSection {...props} />
        <LookSection {...props} />
        <PresenterSection {...props} />
        <p className={page.muted}>
          {t("file")} <bdi dir="ltr">{saved.file}</bdi>
        </p>
      </Page>
      <SaveBar draft={draft} isInForce={saved.isInForce} />
    </div>
  );
}

export function ClientSettings(): ReactNode {
  const t = useTranslations();
  const router = useRouter();
  const { data, error } = useQuery({
    queryKey: ["clients", "settings"],
    queryFn: () => api["clients/settings"].get(),
    refetchOnMount: "always",
  });
  if (error) return <Mistake problem={error} />;
  if (!data) return <Loading />;
  if (!data.profile) {
    const make = (
      <Button variant="primary" onPress={() => router.push("/clients/new")}>
        {t("clients.new.title")}
      </Button>
    );
    return (
      <Page title={t("clientSettings.title")} intro={t("clientSettings.intro")}>
        <Notice icon={Building2} title={t("clientErrors.noProfile")} actions={make} />
      </Page>
    );
  }
  return (
    <div className={styles.frame}>
      <div className={styles.columns}>
        <Editor saved={data.profile} />
        <div className={styles.result}>
          <PermissionsView />
        </div>
      </div>
    </div>
  );
}
