import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { Form, Input, Label, TextField } from "react-aria-components";
import { useTranslations } from "use-intl";
import { api } from "@/components/api/request";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import page from "@/components/ui/page.module.css";
import { ProblemNotice } from "@/components/ui/problem-notice";
import { RadioChoice } from "@/components/ui/radio-choice";
import { DEFAULT_CONTEXT, PROVIDERS } from "@/lib/features/model/providers";
import type { SavedModel, TypedModel } from "@/lib/features/model/saved-model";
import styles from "./chat.module.css";

const MAKERS = ["anthropic", "openai", "google"] as const;
const CHOICES = [...MAKERS, "other"] as const;
const BLANK: TypedModel = { url: "", name: "", key: "", context: "" };

function ModelForm({ saved, onDone }: { saved: ReturnType<SavedModel["shown"]>; onDone(): void }): ReactNode {
  const t = useTranslations("chat.model");
  const queries = useQueryClient();
  const { url = PROVIDERS.anthropic.url, name = "", context = "" } = saved ?? {};
  const [typed, setTyped] = useState<TypedModel>({ url, name, context, key: "" });
  const [choice, setChoice] = useState<string>(MAKERS.find((id) => PROVIDERS[id].url === url) ?? "other");
  const maker = MAKERS.find((id) => id === choice);
  const change = useMutation({
    mutationFn: (next?: TypedModel) => (next ? api["chat/model"].post(next) : api["chat/model"].delete()),
    onSuccess: () => queries.invalidateQueries({ queryKey: ["chat"] }).then(onDone),
    // The key is in the mutation's variables.
    gcTime: 0,
  });

  function choose(next: string): void {
    const chosen = MAKERS.find((id) => id === next);
    setChoice(next);
    setTyped({ ...BLANK, url: chosen ? PROVIDERS[chosen].url : "" });
    change.reset();
  }

  const field = (id: keyof TypedModel, placeholder?: string): ReactNode => (
    <TextField className={page.field} value={typed[id]} onChange={(value) => setTyped({ ...typed, [id]: value })}>
      <Label>{t(id)}</Label>
      <Input
        dir="ltr"
        type={id === "key" ? "password" : "text"}
        autoComplete={id === "key" ? "new-password" : "off"}
        placeholder={placeholder}
      />
    </TextField>
  );

  return (
    <Form
      className={styles.form}
      onSubmit={(event) => {
        event.preventDefault();
        if (!change.isPending) change.mutate(typed);
      }}
    >
      <RadioChoice
        label={t("provider")}
        options={CHOICES.map((id) => ({ value: id, text: t(`providers.${id}`) }))}
        value={choice}
        onChange={choose}
      />
      {!maker && field("url", "http://localhost:11434")}
      {field("key", saved?.hasKey && saved.url === typed.url ? t("keyKept") : undefined)}
      {field("name", maker ? PROVIDERS[maker].model : "qwen3")}
      {!maker && field("context", String(DEFAULT_CONTEXT))}
      <p className={styles.note}>{t("kept")}</p>
      {change.error && <ProblemNotice problem={change.error} layout="bar" />}
      <div className={styles.actions}>
        <Button type="submit" variant="primary" isPending={change.isPending}>
          {t("save")}
        </Button>
        {saved && <Button onPress={() => change.mutate(undefined)}>{t("remove")}</Button>}
      </div>
    </Form>
  );
}

export function ModelDialog({ onClose }: { onClose(): void }): ReactNode {
  const t = useTranslations("chat.model");
  const { data, error } = useQuery({ queryKey: ["chat-model"], queryFn: () => api["chat/model"].get(), gcTime: 0 });
  return (
    <Dialog title={t("title")} isOpen onOpenChange={onClose}>
      {error && <ProblemNotice problem={error} layout="bar" />}
      {data && <ModelForm saved={data.saved} onDone={onClose} />}
    </Dialog>
  );
}
