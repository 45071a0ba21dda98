import { Paperclip } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "react-aria-components";
import { useTranslations } from "use-intl";
import { api } from "@/components/api/request";
import type { Address } from "@/lib/core/catalog/address";
import { FILE_FIELD } from "@/lib/core/catalog/content";
import { safeFileName } from "@/lib/features/forms/export/file-name";
import styles from "./attachment-link.module.css";
import { report, saveFile } from "./downloads";

const INLINE_FILE = /^data:(?:[\w.+-]+\/([\w.+-]+))?[^,]*;base64,/;

export async function downloadAttachment(address: Address): Promise<void> {
  report(address, { state: "fetching" });
  try {
    const { record } = await api.record.get(address);
    const file = String(record[FILE_FIELD] ?? "");
    const [header, subtype = ""] = INLINE_FILE.exec(file) ?? [];
    // Anything else is a path on Priority's server or an address that somebody typed, and is not followed.
    if (!header) return report(address, { state: "noFile" });
    const bytes = Uint8Array.from(atob(file.slice(header.length)), (byte) => byte.charCodeAt(0));
    const extension = record.SUFFIX || subtype.replace("plain", "txt").match(/^\w{1,4}$/)?.[0] || "";
    saveFile(bytes, safeFileName(String(record.EXTFILEDES ?? ""), String(extension)));
    report(address, undefined);
  } catch (error) {
    report(address, { state: "failed", error: error as Error });
  }
}

export function AttachmentLink({ address }: { address: Address }): ReactNode {
  const t = useTranslations("form.commands");
  return (
    <Button className={styles.link} excludeFromTabOrder preventFocusOnPress onPress={() => downloadAttachment(address)}>
      <Paperclip />
      {t("download")}
    </Button>
  );
}
