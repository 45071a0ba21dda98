import { ExternalLink } from "lucide-react";
import type { ReactNode } from "react";
import { useLocale, useTranslations } from "use-intl";
import { useNamedForms } from "@/components/api/forms";
import type { FormController } from "@/components/form/state/use-form-controller";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import styles from "./chooser.module.css";
import { bringBack, useZoom, type Zoom, zoomBack } from "./zoom";

function Bar({ controller, zoom }: { controller: FormController; zoom: Zoom }): ReactNode {
  const t = useTranslations("lookup.zoom");
  const language = useLocale();
  const form = useNamedForms([zoom.from.form])[0]?.title[language] ?? zoom.from.form;
  const actions = (
    <>
      <Button variant="primary" onPress={() => bringBack(controller, zoom)}>
        {t(zoom.accept ? "bring" : "back")} <kbd className={styles.key}>F8</kbd>
      </Button>
      {zoom.accept && <Button onPress={() => zoomBack(zoom)}>{t("without")}</Button>}
    </>
  );
  const title = t("from", { form, field: zoom.field.label[language] });
  return <Notice layout="bar" icon={ExternalLink} title={title} actions={actions} />;
}

export function ZoomBar({ controller }: { controller: FormController }): ReactNode {
  const zoom = useZoom(controller);
  return zoom && <Bar controller={controller} zoom={zoom} />;
}
