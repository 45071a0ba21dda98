import { useEffect } from "react";
import { create } from "zustand";
import { type FormPath, formPathId } from "@/lib/core/catalog/address";

export type Download =
  | { state: "reading"; rows: number; stop: () => void }
  | { state: "fetching" }
  | { state: "saved"; rows: number }
  | { state: "partial"; rows: number; error?: Error }
  | { state: "noFile" }
  | { state: "failed"; error: Error };

const UNDER_WAY: Download["state"][] = ["reading", "fetching"];

/** By place, so that an export goes on while the person looks at another form. */
const useDownloads = create<Record<string, (Download & { at: number }) | undefined>>(() => ({}));

/** How a download ended is news only until the rows are next read, at `rowsReadAt`. */
export function useDownload(formPath: FormPath, rowsReadAt = 0): Download | undefined {
  const download = useDownloads((downloads) => downloads[formPathId(formPath)]);
  const isOld = download !== undefined && !UNDER_WAY.includes(download.state) && download.at < rowsReadAt;
  useEffect(() => {
    if (isOld) report(formPath, undefined);
  }, [isOld, formPath]);
  return isOld ? undefined : download;
}

export function report(formPath: FormPath, download: Download | undefined): void {
  useDownloads.setState({ [formPathId(formPath)]: download && { ...download, at: Date.now() } });
}

/** With no type of its own, so that the browser saves it and never opens it as a page of ours. */
export function saveFile(content: BlobPart, name: string): void {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}
