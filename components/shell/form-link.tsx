import { Lock } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { useLocale, useTranslations } from "use-intl";
import { newViewState } from "@/components/form/state/view-state";
import { viewUrl } from "@/components/form/state/view-url";
import { openForm } from "@/components/form/state/workspace";
import { MenuItem } from "@/components/ui/menu";
import type { FormSummary } from "@/lib/core/catalog/form";

/** Goes to a form's tab as it was left. With a modifier key it is an ordinary link, for a new browser tab. */
export function FormLink({ form, ...props }: { form: string } & ComponentProps<"a">): ReactNode {
  return (
    <a
      {...props}
      href={viewUrl(newViewState(form))}
      onClick={(event) => {
        if (event.ctrlKey || event.metaKey || event.shiftKey) return;
        event.preventDefault();
        openForm(form);
      }}
    />
  );
}

export function ClosedMark({ summary }: { summary: FormSummary }): ReactNode {
  const t = useTranslations("shell");
  return summary.availability === "closed" && <Lock role="img" aria-label={t("closed")} color="var(--warning)" />;
}

export function FormItem({ summary }: { summary: FormSummary }): ReactNode {
  const language = useLocale();
  const { form, title } = summary;
  const note = <ClosedMark summary={summary} />;
  return <MenuItem id={form} label={title[language]} detail={form} note={note} onAction={() => openForm(form)} />;
}
