import { ExternalLink } from "lucide-react";
import type { ReactNode } from "react";
import { useLocale, useTranslations } from "use-intl";
import { useNamedForms } from "@/components/api/forms";
import type { FormController } from "@/components/form/state/use-pane";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import styles from "./chooser.module.css";
import { bringBack, useZoom, type Zoom, zoomBack } from "./zoom";

function Bar({ pane, zoom }: { pane: FormController; zoom: Zoom }): ReactNode {
  const t = useTranslations("lookup.zoom");
  const language = useLocale();
  const form = useNamedForms([zoom.from.form])[0]?.title[language] ?? zoom.from.form;
  const actions = (
    <>
      <Button variant="primary" onPress={() => bringBack(pane, zoom)}>
        {t(zoom.accept ? "bring" : "back")} <kbd className={styles.key}>F8</kbd>
      </Button>
      {zoom.accept && <Button onPress={() => zoomBack(zoom)}>{t("without")}</Button>}
    </>
  );
  const title = t("from", { form, field: zoom.field.label[language] });
  return <Notice layout="bar" icon={ExternalLink} title={title} actions={actions} />;
}

export function ZoomBar({ pane }: { pane: FormController }): ReactNode {
  const zoom = useZoom(pane);
  return zoom && <Bar pane={pane} zoom={zoom} />;
}
