"use client";

import { useQuery } from "@tanstack/react-query";
import { TriangleAlert, UserPlus, Users } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslations } from "use-intl";
import { LIVE } from "@/components/api/query-client";
import { api } from "@/components/api/request";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Loading } from "@/components/ui/loading";
import { Moment } from "@/components/ui/moment";
import { Notice } from "@/components/ui/notice";
import { Page } from "@/components/ui/page";
import { ProblemNotice } from "@/components/ui/problem-notice";
import { Snippet } from "@/components/ui/snippet";
import type { Person } from "@/lib/core/auth/person";
import { isolated } from "@/lib/core/text/isolated";
import type { InvitationLink } from "@/lib/features/people/feature";
import styles from "./people.module.css";
import { PersonCard } from "./person-card";
import { PersonForm } from "./person-form";

type Opened = { kind: "add" } | { kind: "edit"; person: Person } | ({ kind: "link" } & InvitationLink);

function Link({ person, link, expiresAt, shared }: InvitationLink & { shared: boolean }): ReactNode {
  const t = useTranslations("people.link");
  return (
    <div className={styles.form}>
      <p>
        {t("about", { name: isolated(person.name) })} <Moment at={expiresAt} dated />
      </p>
      <Snippet text={link} />
      {person.status === "active" && <p>{t("replaces")}</p>}
      {!shared && <Notice icon={TriangleAlert} tone="warning" layout="bar" title={t("localOnly")} />}
    </div>
  );
}

export function People(): ReactNode {
  const t = useTranslations("people");
  const [opened, setOpened] = useState<Opened>();
  const { data, error, refetch } = useQuery({
    queryKey: ["people"],
    meta: LIVE,
    queryFn: ({ signal }) => api.people.get(undefined, { signal }),
    refetchOnMount: "always",
  });
  if (!data) return error ? <ProblemNotice problem={error} onRetry={() => refetch()} /> : <Loading />;
  const { people, roles, shared } = data;
  const showLink = (invitation: InvitationLink): void => setOpened({ kind: "link", ...invitation });
  const close = (): void => setOpened(undefined);
  return (
    <Page title={t("title")} intro={t("intro")}>
      <div>
        <Button variant="primary" onPress={() => setOpened({ kind: "add" })}>
          <UserPlus />
          {t("dialogs.add")}
        </Button>
      </div>
      {people.length === 0 && <Notice icon={Users} title={t("none")} />}
      <ul className={styles.list} aria-label={t("title")}>
        {people.map((person) => (
          <PersonCard
            key={person.id}
            person={person}
            role={roles.find(({ name }) => name === person.role)}
            onEdit={() => setOpened({ kind: "edit", person })}
            onInvited={showLink}
          />
        ))}
      </ul>
      {opened && (
        <Dialog title={t(`dialogs.${opened.kind}`)} isOpen onOpenChange={close}>
          {opened.kind === "add" && (
            <PersonForm roles={roles} save={(settings) => api.people.post(settings)} onSaved={showLink} />
          )}
          {opened.kind === "edit" && (
            <PersonForm
              person={opened.person}
              roles={roles}
              save={(settings) => api["people/change"].post({ id: opened.person.id, ...settings })}
              onSaved={close}
            />
          )}
          {opened.kind === "link" && <Link {...opened} shared={shared} />}
        </Dialog>
      )}
    </Page>
  );
}
