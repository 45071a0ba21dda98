import { Paperclip } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "react-aria-components";
import { useTranslations } from "use-intl";
import type { Address } from "@/lib/core/catalog/address";
import { downloadAttachment } from "./attachment";
import styles from "./attachment-link.module.css";

export function AttachmentLink({ address }: { address: Address }): ReactNode {
  const t = useTranslations("form.commands");
  return (
    <Button className={styles.link} excludeFromTabOrder preventFocusOnPress onPress={() => downloadAttachment(address)}>
      <Paperclip />
      {t("download")}
    </Button>
  );
}
