import { ListFilter } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { useActivity, useActivityStore } from "@/components/viewer/source";

export function RowFilter(): ReactNode {
  const t = useTranslations("panel.rowFilter");
  const store = useActivityStore();
  const row = useActivity((activity) => activity.row);
  if (!row) return null;
  const key = [...row.parents, row].flatMap((step) => Object.values(step.key)).join(" / ");
  return (
    <Notice
      icon={ListFilter}
      layout="bar"
      title={t("title")}
      actions={<Button onPress={() => store.setState({ row: undefined })}>{t("clear")}</Button>}
    >
      <bdi>{key}</bdi>
    </Notice>
  );
}
