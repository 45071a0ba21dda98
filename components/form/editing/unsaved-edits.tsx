import { Pencil } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { useLocale, useTranslations } from "use-intl";
import { useForm, useNamedForms } from "@/components/api/forms";
import { discardEdit, type Edit, useEdits } from "@/components/form/state/edits";
import { goToEdit, topForm } from "@/components/form/state/go-to";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { HeldKeys } from "./held-keys";
import { RefusalBar, RefusalDialog } from "./refusal-dialog";

function LeftEdit({ edit }: { edit: Edit }): ReactNode {
  const t = useTranslations("editing");
  const language = useLocale();
  const name = topForm(edit.formPath);
  const form = useNamedForms([name])[0]?.title[language] ?? name;
  const keys = [...edit.formPath.parents.map(({ key }) => key), edit.key ?? {}].flatMap(Object.values);
  const own = useForm(edit.formPath).data?.title[language];
  const actions = (
    <>
      <Button onPress={() => goToEdit(edit)}>{t("left.goTo")}</Button>
      <Button onPress={() => discardEdit(edit.id)}>{t("discard")}</Button>
    </>
  );
  const row = (
    <>
      <bdi>{form}</bdi> <bdi>{keys.join(" / ")}</bdi>
      {edit.formPath.parents.length > 0 && own && (
        <>
          {" "}
          · <bdi>{own}</bdi>
        </>
      )}
    </>
  );
  if (edit.refusal) {
    return (
      <RefusalBar edit={edit} refusal={edit.refusal} actions={actions}>
        {row}.
      </RefusalBar>
    );
  }
  return (
    <Notice
      layout="bar"
      tone="warning"
      icon={Pencil}
      title={t(edit.key ? "left.changed" : "left.new")}
      actions={actions}
    >
      {row}
    </Notice>
  );
}

/** For the whole app: each edit that the cursor has left behind, the dialog of a refusal, and keys that wait. */
export function UnsavedEdits(): ReactNode {
  const { edits, inSight } = useEdits();
  const hasEdits = edits.length > 0;
  useEffect(() => {
    if (!hasEdits) return;
    const ask = (event: Event): void => event.preventDefault();
    addEventListener("beforeunload", ask);
    return () => removeEventListener("beforeunload", ask);
  }, [hasEdits]);

  return (
    <>
      {edits
        .filter(({ id, saving }) => !saving && !inSight.includes(id))
        .map((edit) => (
          <LeftEdit key={edit.id} edit={edit} />
        ))}
      <RefusalDialog />
      <HeldKeys />
    </>
  );
}
