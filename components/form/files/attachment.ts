import { api } from "@/components/api/request";
import type { Address } from "@/lib/core/catalog/address";
import { FILE_FIELD } from "@/lib/core/catalog/content";
import { safeFileName } from "@/lib/features/forms/export/file-name";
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
