import { RotateCcw, Undo2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { ProblemNotice } from "@/components/ui/problem-notice";
import { RadioChoice } from "@/components/ui/radio-choice";
import { LONGEST_TEXT, NO_EDITS } from "@/lib/features/replay/edits";
import type { Recording } from "@/lib/features/replay/recording";
import { type AddedTextDraft, withDraft } from "./draft";
import styles from "./editor.module.css";
import { StepList } from "./step-list";
import type { ReplayEditing } from "./use-edits";

const WAITS = [null, 10, 3, 0];

interface Props {
  recording: Recording;
  editing: ReplayEditing;
  isOpen: boolean;
  onOpenChange: (isOpen: boolean) => void;
}

export function Editor({ recording, editing, isOpen, onOpenChange }: Props): ReactNode {
  const t = useTranslations("replay.edit");
  const { edits, change, undo, error, saving } = editing;
  const isEdited = edits.added.length + edits.trimmed.length > 0 || edits.longestWait !== NO_EDITS.longestWait;
  const [draft, setDraft] = useState<AddedTextDraft>();

  /** However the presenter leaves a text, it is kept. One that is too long stays open, and says so. */
  function keep(next?: AddedTextDraft): boolean {
    if (draft && draft.text.length > LONGEST_TEXT) return false;
    const edited = draft ? withDraft(edits, draft) : edits;
    if (edited !== edits) change(edited);
    setDraft(next);
    return true;
  }

  return (
    <Dialog title={t("title")} isOpen={isOpen} onOpenChange={(open) => keep() && onOpenChange(open)}>
      <div className={styles.editor} aria-busy={saving}>
        <p className={styles.muted}>{t("intro")}</p>
        <RadioChoice
          label={t("waits")}
          options={WAITS.map((seconds) => ({
            value: seconds,
            text: seconds === null ? t("realWaits") : t("wait", { seconds }),
          }))}
          value={edits.longestWait}
          onChange={(longestWait) => change({ ...edits, longestWait })}
        />
        <StepList recording={recording} draft={draft} onDraft={setDraft} onKeep={keep} onChange={change} />
        {error && <ProblemNotice problem={error} layout="bar" onRetry={editing.retry} />}
        <div className={styles.row}>
          <Button isDisabled={!undo} onPress={undo}>
            <Undo2 className="mirrored" />
            {t("undo")}
          </Button>
          <Button isDisabled={!isEdited} onPress={() => change(NO_EDITS)}>
            <RotateCcw />
            {t("original")}
          </Button>
          <Button variant="primary" className={styles.last} slot="close">
            {t("done")}
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
