"use client";

import { useMutation } from "@tanstack/react-query";
import { Plus, Save } from "lucide-react";
import { useRouter, useSearchParams } from "next/navigation";
import type { ReactNode } from "react";
import { MenuTrigger, TextArea, TextField } from "react-aria-components";
import { useLocale, useTranslations } from "use-intl";
import { api } from "@/components/api/request";
import { useDraft } from "@/components/client/use-draft";
import styles from "@/components/features/authoring/authoring.module.css";
import { DeleteButton, SaveProblem, TitleField } from "@/components/features/authoring/editor-parts";
import { GALLERY_PATH, useGallery } from "@/components/features/scenarios/use-player";
import { Button } from "@/components/ui/button";
import form from "@/components/ui/form.module.css";
import { Loading } from "@/components/ui/loading";
import { MenuItem, SearchMenu } from "@/components/ui/menu";
import { OrderButtons } from "@/components/ui/order-buttons";
import { Page } from "@/components/ui/page";
import { ProblemNotice } from "@/components/ui/problem-notice";
import type { Agenda, SavedAgenda } from "@/lib/features/meeting/agenda";
import type { ScenarioCard } from "@/lib/features/scenarios/library";
import { useMeetings } from "./use-meetings";

const NEW: SavedAgenda = { name: "", revision: "", agenda: { version: 1, title: "", scenarios: [] } };

function Editor({ saved, cards }: { saved: SavedAgenda; cards: ScenarioCard[] }): ReactNode {
  const t = useTranslations();
  const language = useLocale();
  const router = useRouter();
  const { value, isChanged, change, clear } = useDraft(`meeting ${saved.name}`, saved);
  const { name, revision, agenda } = value;
  const set = (next: Partial<Agenda>): void => change((now) => ({ ...now, agenda: { ...now.agenda, ...next } }));
  const { scenarios } = agenda;

  function leave(): void {
    clear();
    router.push(GALLERY_PATH);
  }

  const save = useMutation({
    mutationFn: (isNew: boolean) => api.meetings.post({ agenda, replaces: isNew ? undefined : { name, revision } }),
    onSuccess: leave,
  });

  return (
    <Page title={t(name ? "meetings.edit" : "meetings.plan")} intro={t("meetings.editorIntro")}>
      <TitleField label={t("meetings.name")} value={agenda.title} onChange={(title) => set({ title })} />
      <ol className={`${styles.steps} ${styles.fields}`}>
        {scenarios.map((item, index) => (
          <li key={index} className={styles.step}>
            <header>
              <b>{index + 1}.</b>
              <span>{cards.find((card) => card.name === item.scenario)?.title[language] ?? t("meetings.missing")}</span>
              <OrderButtons items={scenarios} index={index} onChange={(next) => set({ scenarios: next })} />
            </header>
            <TextField
              className={form.field}
              aria-label={t("meetings.notes")}
              value={item.notes}
              onChange={(notes) => set({ scenarios: scenarios.with(index, { ...item, notes }) })}
            >
              <TextArea rows={3} dir={item.notes ? "auto" : undefined} placeholder={t("meetings.notesHelp")} />
            </TextField>
          </li>
        ))}
      </ol>
      {save.error && <SaveProblem error={save.error} onCopy={() => save.mutate(true)} />}
      <div className={styles.toolbar}>
        <MenuTrigger>
          <Button>
            <Plus />
            {t("meetings.add")}
          </Button>
          <SearchMenu label={t("meetings.add")}>
            {cards.map(({ name: scenario, title, obstacle }) => (
              <MenuItem
                key={scenario}
                label={title[language]}
                isDisabled={obstacle !== undefined}
                onAction={() => set({ scenarios: [...scenarios, { scenario, notes: "" }] })}
              />
            ))}
          </SearchMenu>
        </MenuTrigger>
        <Button
          variant="primary"
          className={styles.end}
          isDisabled={!isChanged || !agenda.title.trim() || scenarios.length === 0}
          isPending={save.isPending}
          onPress={() => save.mutate(!name)}
        >
          <Save />
          {t("authoring.save")}
        </Button>
        <Button onPress={leave}>{t(isChanged ? "authoring.discard" : "authoring.back")}</Button>
        {name && (
          <DeleteButton
            question={t("meetings.delete")}
            remove={() => api.meetings.delete({ name }).then(() => clear())}
          />
        )}
      </div>
    </Page>
  );
}

export function MeetingEditor(): ReactNode {
  const name = useSearchParams().get("name");
  const [meetings, gallery] = [useMeetings(), useGallery()];
  const error = meetings.error ?? gallery.error;
  if (!meetings.data || !gallery.data) return error ? <ProblemNotice problem={error} /> : <Loading />;
  const saved = meetings.data.meetings.find((meeting) => meeting.name === name) ?? NEW;
  return <Editor key={saved.name} saved={saved} cards={gallery.data.scenarios} />;
}
