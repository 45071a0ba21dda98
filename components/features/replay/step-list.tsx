import { Eye, EyeOff, MessageSquarePlus, Pencil, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useLocale, useTranslations } from "use-intl";
import { Button, IconButton } from "@/components/ui/button";
import { pickMark } from "@/components/viewer/panel/call-card";
import { textIn } from "@/lib/core/activity/conversation";
import { type Added, addedId, type Edits, withAdded, withTrimmed } from "@/lib/features/replay/edits";
import type { Recording } from "@/lib/features/replay/recording";
import { isTrimmed, listSteps, type ReplayStep } from "@/lib/features/replay/steps";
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

export function StepList({ recording, onChange }: { recording: Recording; onChange(edits: Edits): void }): ReactNode {
  const t = useTranslations("replay.edit");
  const { edits } = recording;
  const steps = listSteps(recording);
  /** The text being typed: a new one after a step, or one that was added before. */
  const [open, setOpen] = useState<{ after: string | null } | { added: Added }>();

  function form(first: Pick<Added, "kind" | "text">, edited: (said: typeof first) => Edits): ReactNode {
    const save = (said: typeof first): void => {
      onChange(edited(said));
      setOpen(undefined);
    };
    return <TextForm first={first} onSave={save} onCancel={() => setOpen(undefined)} />;
  }
  const formAfter = (after: string | null): ReactNode =>
    open &&
    "after" in open &&
    open.after === after &&
    form({ kind: after === null ? "question" : "reply", text: "" }, (said) => withAdded(edits, said, after));
  const replacing = (added: Added, ...others: Added[]): Edits => ({
    ...edits,
    added: edits.added.flatMap((one) => (one.id === added.id ? others : one)),
  });

  return (
    <ol className={styles.steps}>
      <li>
        {formAfter(null) || (
          <Button variant="quiet" className={styles.add} onPress={() => setOpen({ after: null })}>
            <MessageSquarePlus />
            {t("addQuestion")}
          </Button>
        )}
      </li>
      {steps.map((step) => {
        const added = edits.added.find((one) => addedId(one) === step.id);
        const trimmed = isTrimmed(step, edits.trimmed);
        if (added && open && "added" in open && open.added.id === added.id)
          return <li key={step.id}>{form(added, (said) => replacing(added, { ...added, ...said }))}</li>;
        return (
          <li key={step.id} data-edit-step={step.id}>
            <div className={styles.step} data-trimmed={trimmed || undefined}>
              <StepText step={step} />
              {added ? (
                <>
                  <IconButton icon={Pencil} label={t("rewrite")} onPress={() => setOpen({ added })} />
                  <IconButton icon={Trash2} label={t("remove")} onPress={() => onChange(replacing(added))} />
                </>
              ) : (
                <IconButton
                  icon={trimmed ? EyeOff : Eye}
                  label={t(trimmed ? "restore" : "trim")}
                  isDisabled={trimmed && !edits.trimmed.includes(step.id)}
                  onPress={() => onChange(withTrimmed(edits, step.id, !trimmed))}
                />
              )}
              <IconButton icon={MessageSquarePlus} label={t("addAfter")} onPress={() => setOpen({ after: step.id })} />
            </div>
            {formAfter(step.id)}
          </li>
        );
      })}
    </ol>
  );
}
