import { withDeadline } from "./deadline";
import type { Erp } from "./erp";
import { parseRefusal } from "./errors";

// The vendor's cloud drops a request after three minutes.
const TIME_LIMIT_MS = 180_000;

/** The tenant's `$metadata` as it came. Large tenants take over a minute to send it. */
export async function downloadMetadata(
  erp: Erp,
  onBytes: (bytes: number, totalBytes: number | undefined) => void,
): Promise<string> {
  const { status, text } = await withDeadline(TIME_LIMIT_MS, new AbortController().signal, (signal) =>
    erp.raw({ method: "GET", path: "$metadata" }, { signal, urgent: true }, onBytes),
  );
  if (status >= 300) throw parseRefusal(status, text);
  return text;
}
