import { useMutation } from "@tanstack/react-query";
import { Download, FileOutput } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Form, Input, Label, Text, TextField } from "react-aria-components";
import { useLocale, useTranslations } from "use-intl";
import { api } from "@/components/api/request";
import { useStatus } from "@/components/api/status";
import { saveFile } from "@/components/form/files/downloads";
import { Button, IconButton } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import form from "@/components/ui/form.module.css";
import { ProblemNotice } from "@/components/ui/problem-notice";
import { RadioChoice } from "@/components/ui/radio-choice";
import { LANGUAGES } from "@/lib/core/text/language";
import type { PageSubject } from "@/lib/features/export/feature";
import { fieldsIn } from "@/lib/features/video/options";

interface Props {
  of: PageSubject[];
  /** Names the file, unless fields are masked: it may quote one. */
  title?: string;
}

/** Downloads scenarios or runs as one page to leave behind. */
export function PageButton({ of, title }: Props): ReactNode {
  const t = useTranslations();
  const locale = useLocale();
  const operator = useStatus().data?.operator;
  const [isOpen, setOpen] = useState(false);
  const [language, setLanguage] = useState(locale);
  const [masks, setMasks] = useState("");
  const page = useMutation({
    async mutationFn() {
      const { html, mostRows } = await api.export.post({ of, language, masks: fieldsIn(masks) });
      saveFile(html, `${(!masks && title) || t("exported.untitled")}.html`);
      return mostRows;
    },
  });
  if (!operator) return null;
  const saved = page.data ? t("exported.dialog.savedCut", { count: page.data }) : t("exported.dialog.saved");
  return (
    <>
      <IconButton icon={FileOutput} label={t("exported.dialog.open")} onPress={() => setOpen(true)} />
      <Dialog title={t("exported.dialog.open")} isOpen={isOpen} onOpenChange={setOpen}>
        <Form
          className={form.dialog}
          onSubmit={(event) => {
            event.preventDefault();
            if (!page.isPending) page.mutate();
          }}
        >
          <p>{t("exported.dialog.intro")}</p>
          <RadioChoice
            label={t("video.language")}
            options={LANGUAGES.map((value) => ({ value, text: t(`video.languages.${value}`) }))}
            value={language}
            onChange={setLanguage}
          />
          <TextField className={form.field} value={masks} onChange={setMasks}>
            <Label>{t("video.masks")}</Label>
            <Input dir="ltr" autoComplete="off" spellCheck={false} />
            <Text slot="description">{t("exported.dialog.masksHelp")}</Text>
          </TextField>
          {page.error && <ProblemNotice problem={page.error} layout="bar" />}
          <footer>
            <p role="status">{page.isPending ? t("exported.dialog.making") : page.isSuccess && saved}</p>
            <Button type="submit" variant="primary" isPending={page.isPending}>
              <Download />
              {t("exported.dialog.save")}
            </Button>
          </footer>
        </Form>
      </Dialog>
    </>
  );
}
