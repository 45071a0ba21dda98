import { Lock } from "lucide-react";
import type { ReactNode } from "react";
import { useLocale, useTranslations } from "use-intl";
import { openForm } from "@/components/form/state/workspace";
import { MenuItem } from "@/components/ui/menu";
import type { FormSummary } from "@/lib/core/catalog/form";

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
