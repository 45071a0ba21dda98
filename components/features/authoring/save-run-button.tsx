import { useMutation } from "@tanstack/react-query";
import { Clapperboard } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Form } from "react-aria-components";
import { useTranslations } from "use-intl";
import { api } from "@/components/api/request";
import { useStatus } from "@/components/api/status";
import { editorAddress } from "@/components/features/scenarios/addresses";
import { Button, IconButton } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import form from "@/components/ui/form.module.css";
import { ProblemNotice } from "@/components/ui/problem-notice";
import { TitleField } from "./editor-parts";

const LONGEST_SUGGESTION = 60;

/** Saves a run as a scenario, and opens that in the editor. `suggestion` is a title to begin with. */
export function SaveRunButton({ run, suggestion = "" }: { run: string; suggestion?: string }): ReactNode {
  const t = useTranslations("authoring");
  const operator = useStatus().data?.operator;
  const [isOpen, setOpen] = useState(false);
  const [title, setTitle] = useState([...suggestion.replace(/\p{Cf}/gu, "")].slice(0, LONGEST_SUGGESTION).join(""));
  const save = useMutation({
    mutationFn: () => api["scenario/from-run"].post({ run, title }),
    // A new page, since a replay has a frame of its own.
    onSuccess: ({ name, leftOut }) => location.assign(editorAddress(name) + (leftOut ? `&leftOut=${leftOut}` : "")),
  });
  if (!operator) return null;
  return (
    <>
      <IconButton icon={Clapperboard} label={t("saveRun.open")} onPress={() => setOpen(true)} />
      <Dialog title={t("saveRun.open")} isOpen={isOpen} onOpenChange={setOpen}>
        <Form
          className={form.dialog}
          onSubmit={(event) => {
            event.preventDefault();
            if (save.isIdle || save.isError) save.mutate();
          }}
        >
          <p>{t("saveRun.intro")}</p>
          <TitleField label={t("title")} value={title} onChange={setTitle} autoFocus />
          {save.error && <ProblemNotice problem={save.error} layout="bar" />}
          <footer>
            <Button
              type="submit"
              variant="primary"
              isDisabled={!title.trim()}
              isPending={save.isPending || save.isSuccess}
            >
              {t("save")}
            </Button>
          </footer>
        </Form>
      </Dialog>
    </>
  );
}
