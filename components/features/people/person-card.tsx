import { type ReactNode, useState } from "react";
import { useTranslations } from "use-intl";
import { api } from "@/components/api/request";
import { Button } from "@/components/ui/button";
import page from "@/components/ui/page.module.css";
import { ProblemNotice } from "@/components/ui/problem-notice";
import { useDisplayName } from "@/components/ui/use-display-name";
import { isolated } from "@/lib/core/text/isolated";
import type { InvitationLink, ListedPerson } from "@/lib/features/people/feature";
import { ConnectionList } from "./connection-list";
import styles from "./people.module.css";
import type { ListedRole } from "./person-form";
import { usePeopleChange } from "./use-people-change";

interface Props {
  person: ListedPerson;
  /** Missing if the profile no longer has it. */
  role?: ListedRole;
  onEdit(): void;
  onInvited(invitation: InvitationLink): void;
}

export function PersonCard({ person, role, onEdit, onInvited }: Props): ReactNode {
  const t = useTranslations("people");
  const displayName = useDisplayName();
  const { id, name, status, can, values, connections } = person;
  const isDisabled = status === "disabled";
  const [asking, setAsking] = useState(false);
  const invite = usePeopleChange(() => api["people/invite"].post({ id }), onInvited);
  const toggle = usePeopleChange(
    () => api["people/disable"].post({ id, disabled: !isDisabled }),
    () => setAsking(false),
  );
  const error = invite.error ?? toggle.error;
  const facts = [
    t(role ? "role" : "lostRole", { role: isolated(displayName(person.role)) }),
    ...(role?.needs ?? []).map((key) =>
      values[key] ? isolated(`${key}: ${values[key]}`) : t("lacksValue", { key: isolated(key) }),
    ),
    can.approve && t("rights.approve"),
    can.administer && t("rights.administer"),
  ];
  return (
    <li className={`${page.section} ${styles.person}`} data-status={status} aria-label={name}>
      <div className={styles.row}>
        <h2>
          <bdi>{name}</bdi>
        </h2>
        <span className={styles.status}>{t(`status.${status}`)}</span>
        <div className={styles.buttons}>
          <Button onPress={onEdit}>{t("edit")}</Button>
          {!isDisabled && (
            <Button isPending={invite.isPending} onPress={() => invite.mutate()}>
              {t("newLink")}
            </Button>
          )}
          <Button onPress={() => (isDisabled ? toggle.mutate() : setAsking(!asking))}>
            {t(isDisabled ? "enable" : asking ? "keep" : "disable")}
          </Button>
        </div>
      </div>
      <p>{facts.filter(Boolean).join(" · ")}</p>
      {asking && (
        <div className={styles.row}>
          <span>{t("disableMeans")}</span>
          <Button variant="danger" isPending={toggle.isPending} onPress={() => toggle.mutate()}>
            {t("confirmDisable")}
          </Button>
        </div>
      )}
      {error && <ProblemNotice problem={error} layout="bar" />}
      {status === "active" && (
        <ConnectionList
          connections={connections}
          end={(connection) => api["people/connections"].delete({ person: id, id: connection })}
        />
      )}
    </li>
  );
}
