import type { Row } from "@/lib/core/catalog/address";
import type { Change } from "@/lib/simulator/server/model/company";

const DATA_URI = /^data:(?<type>[^;,]*)(?:;[^;,]*)*;base64,/;

/** A file is sent inline, whatever length its column declares. */
export function isInlineFile(column: string, text: string): boolean {
  return column === "EXTFILENAME" && DATA_URI.test(text);
}

/** What Priority works out from an attached file. It takes a path that leads nowhere too, with a size of 0. */
export function attachmentValues({ sent, type }: Change): Row {
  if (typeof sent.EXTFILENAME !== "string") return {};
  const header = DATA_URI.exec(sent.EXTFILENAME);
  const suffix = sent.SUFFIX ?? header?.groups?.type?.replace("plain", "txt").match(/\/(\w{1,4})$/)?.[1];
  const values = {
    FILESIZE: header ? Buffer.byteLength(sent.EXTFILENAME.slice(header[0].length), "base64") : 0,
    SUFFIX: suffix ? String(suffix).replace(/^\./, "") : null,
  };
  return Object.fromEntries(
    Object.entries(values).filter(([name]) => type.columns.some((column) => column.name === name)),
  );
}
