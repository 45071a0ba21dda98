import { type ReactNode, useEffect, useMemo } from "react";
import { useLocale, useTranslations } from "use-intl";
import type { FormController } from "@/components/form/state/use-form-controller";
import styles from "@/components/ui/text/text.module.css";
import { UntrustedText } from "@/components/ui/text/untrusted-text";
import { useMarks } from "@/components/viewer/marks";
import { addressId, formPathId } from "@/lib/core/catalog/address";
import { joinRemarks, lineWidth, TEXT_FIELD } from "@/lib/core/catalog/content";
import { AddRemark } from "./add-remark";

export function Remarks({ controller }: { controller: FormController }): ReactNode {
  const t = useTranslations("text");
  const language = useLocale();
  const { form, formPath, loaded, cursor } = controller;
  const marks = useMarks(formPath);
  const remarks = useMemo(() => joinRemarks(loaded.rows, lineWidth(form)), [loaded.rows, form]);
  useEffect(() => void loaded.loadMore?.());
  return (
    <div className={styles.remarks} data-form-path={formPathId(formPath)}>
      <article
        className={styles.page}
        aria-label={form.title[language]}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and holds the cursor for the form's keys
        tabIndex={0}
        data-cursor
        data-field={TEXT_FIELD}
        data-address={cursor.address && addressId(cursor.address)}
        {...(cursor.address && marks.row(cursor.address.key))}
      >
        {loaded.lastPage && !remarks.text && <p className={styles.none}>{t("none")}</p>}
        <UntrustedText key={formPathId(formPath)} {...remarks} />
      </article>
      <AddRemark controller={controller} />
    </div>
  );
}
