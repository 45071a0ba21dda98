import { useMutation } from "@tanstack/react-query";
import { Copy, Trash2, TriangleAlert } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { Input, Label, TextField, type TextFieldProps } from "react-aria-components";
import { useTranslations } from "use-intl";
import { GALLERY_PATH } from "@/components/features/scenarios/use-player";
import { Button } from "@/components/ui/button";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import form from "@/components/ui/form.module.css";
import { Notice } from "@/components/ui/notice";
import { classify, ProblemNotice } from "@/components/ui/problem-notice";

export function TitleField({ label, ...props }: TextFieldProps & { label: string }): ReactNode {
  return (
    <TextField {...props} className={form.field}>
      <Label>{label}</Label>
      <Input dir={props.value ? "auto" : undefined} autoComplete="off" />
    </TextField>
  );
}

/** Why saving failed. If the file was changed or deleted meanwhile, what was typed can become a new one. */
export function SaveProblem({ error, onCopy }: { error: Error; onCopy(): void }): ReactNode {
  const t = useTranslations("authoring");
  if (!["conflict", "not_found"].includes(classify(error))) return <ProblemNotice problem={error} layout="bar" />;
  const copy = (
    <Button onPress={onCopy}>
      <Copy />
      {t("saveCopy")}
    </Button>
  );
  return <Notice icon={TriangleAlert} tone="danger" layout="bar" title={t("errors.changedMeanwhile")} actions={copy} />;
}

/** Asks, deletes, and goes back to the gallery. */
export function DeleteButton({ question, remove }: { question: string; remove(): Promise<unknown> }): ReactNode {
  const t = useTranslations("authoring");
  const router = useRouter();
  const [isAsking, setAsking] = useState(false);
  const removal = useMutation({ mutationFn: remove, onSuccess: () => router.push(GALLERY_PATH) });
  return (
    <>
      <Button variant="quiet" onPress={() => setAsking(true)}>
        <Trash2 />
        {t("delete")}
      </Button>
      <ConfirmDialog
        title={t("delete")}
        warning={question}
        action={removal}
        isOpen={isAsking}
        onOpenChange={setAsking}
      />
    </>
  );
}
