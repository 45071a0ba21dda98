import type { Erp } from "./erp";
import { refusalOf } from "./errors";

// The vendor's cloud drops a request after three minutes.
const TIME_LIMIT_MS = 180_000;

/** The tenant's `$metadata` as it came. Large tenants take over a minute to send it. */
export async function downloadMetadata(
  erp: Erp,
  onBytes: (bytes: number, totalBytes: number | undefined) => void,
): Promise<string> {
  const visit = { signal: AbortSignal.timeout(TIME_LIMIT_MS), urgent: true };
  const { status, text } = await erp.raw({ method: "GET", path: "$metadata" }, visit, onBytes);
  if (status >= 300) throw refusalOf(status, text);
  return text;
}
