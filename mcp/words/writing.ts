import type { Given } from "@/lib/core/writes/intent";
import { storedValues } from "@/lib/core/writes/values";
import type { Write, WriteStatus } from "@/lib/core/writes/write";
import type { SummaryFormatter } from "./words";

type Subject = Pick<Write, "parents" | "form" | "action" | "key" | "before" | "record"> & {
  values: Given;
  status?: WriteStatus;
};

const MAX_TOLD = 200;

/** "Changed Unit Price from 15 to 14 in line 1 of order SO26000042". Without a status it is running, or has failed. */
export function summarizeWrite(words: SummaryFormatter, write: Subject): string {
  const { t, quote } = words;
  const { key, before, record, action } = write;
  const status = write.status ?? (words.phase === "running" ? "sending" : "refused");
  const values = storedValues(write.values);
  if (action === "create") {
    return t("create", { status, what: words.row(write, key ?? {}, record ?? values) });
  }
  const changes = Object.entries(values).map(([field, value]) => {
    const label = words.label(write, field);
    const from = before?.[field];
    if (field === "TEXT" || String(value).length > MAX_TOLD) return label;
    const to = value === null || value === "" ? t("blank") : quote(value);
    return from === undefined || from === null || from === ""
      ? t("changeTo", { label, to })
      : t("changeFromTo", { label, from: quote(from), to });
  });
  return t("update", { status, changes: words.list(changes), what: words.row(write, key ?? {}, record) });
}
