import { Eye, EyeOff, MessageSquarePlus, Pencil, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { useLocale, useTranslations } from "use-intl";
import { Button, IconButton } from "@/components/ui/button";
import { pickMark } from "@/components/viewer/panel/call-card";
import { textIn } from "@/lib/core/activity/conversation";
import { type Added, addedId, type Edits, withTrimmed } from "@/lib/features/replay/edits";
import type { Recording } from "@/lib/features/replay/recording";
import { isTrimmed, listSteps, type ReplayStep } from "@/lib/features/replay/steps";
import type { AddedTextDraft } from "./draft";
import styles from "./editor.module.css";
import { TextForm } from "./text-form";

function StepText({ step: { call, entry } }: { step: ReplayStep }): ReactNode {
  const t = useTranslations();
  const language = useLocale();
  const texts = call
    ? [call.sentence]
    : entry.kind === "comparison"
      ? entry.sides.map(({ label }) => label)
      : [entry.text];
  return (
    <>
      <span className={styles.kind} data-mark={call && pickMark(call)}>
        {call ? t(`panel.status.${call.status}`) : t(`replay.edit.kinds.${entry.kind}`)}
      </span>
      <bdi className={styles.text}>
        {texts.map((text) => textIn(text, language)).join(" / ") || t("replay.edit.clearsCaption")}
      </bdi>
      {entry?.added && <span className={styles.muted}>{t("conversation.added")}</span>}
    </>
  );
}

interface Props {
  recording: Recording;
  draft: AddedTextDraft | undefined;
  /** Replaces the draft, and keeps nothing of it. */
  onDraft(draft: AddedTextDraft | undefined): void;
  /** Keeps what was typed, and goes on to the next draft, if any. */
  onKeep(next?: AddedTextDraft): void;
  onChange(edits: Edits): void;
}

export function StepList({ recording, draft, onDraft, onKeep, onChange }: Props): ReactNode {
  const t = useTranslations("replay.edit");
  const { edits } = recording;
  const steps = listSteps(recording);
  const form = draft && (
    <TextForm draft={draft} onChange={onDraft} onSave={() => onKeep()} onCancel={() => onDraft(undefined)} />
  );
  const formAfter = (after: string | null): ReactNode => draft && "after" in draft && draft.after === after && form;
  const addAfter = (after: string | null): void =>
    onKeep({ after, kind: after === null ? "question" : "reply", text: "" });
  const remove = (added: Added): void => onChange({ ...edits, added: edits.added.filter((one) => one !== added) });

  return (
    <ol className={styles.steps}>
      <li>
        {formAfter(null) || (
          <Button variant="quiet" className={styles.add} onPress={() => addAfter(null)}>
            <MessageSquarePlus />
            {t("addQuestion")}
          </Button>
        )}
      </li>
      {steps.map((step) => {
        const added = edits.added.find((one) => addedId(one) === step.id);
        const trimmed = isTrimmed(step, edits.trimmed);
        if (added && draft && "replaces" in draft && draft.replaces === added.id) return <li key={step.id}>{form}</li>;
        return (
          <li key={step.id} data-edit-step={step.id}>
            <div className={styles.step} data-trimmed={trimmed || undefined}>
              <StepText step={step} />
              {added ? (
                <>
                  <IconButton
                    icon={Pencil}
                    label={t("rewrite")}
                    onPress={() => onKeep({ replaces: added.id, kind: added.kind, text: added.text })}
                  />
                  <IconButton icon={Trash2} label={t("remove")} onPress={() => remove(added)} />
                </>
              ) : (
                <IconButton
                  icon={trimmed ? EyeOff : Eye}
                  label={t(trimmed ? "restore" : "trim")}
                  isDisabled={trimmed && !edits.trimmed.includes(step.id)}
                  onPress={() => onChange(withTrimmed(edits, step.id, !trimmed))}
                />
              )}
              <IconButton icon={MessageSquarePlus} label={t("addAfter")} onPress={() => addAfter(step.id)} />
            </div>
            {formAfter(step.id)}
          </li>
        );
      })}
    </ol>
  );
}
