import { api } from "@/components/api/request";
import type { Row } from "@/lib/core/catalog/address";
import { type FailureKind, isFailure, toProblem } from "@/lib/core/errors/failure";
import type { Refusal } from "./edits";

export type SaveOutcome = { saved: Row } | Refusal;

/** Our checks give these only after they have found no earlier write under the request's id. */
const FOUND_AT_FAULT: FailureKind[] = ["invalid_input", "unknown_field", "not_found", "conflict", "rule_refused"];

/** Sends one write of a person's. `isRepeat` says that its `request_id` was sent before, and got no answer. */
export async function postWrite(write: Parameters<typeof api.writes.post>[0], isRepeat: boolean): Promise<SaveOutcome> {
  try {
    const { status, record, problem, said } = await api.writes.post(write);
    // A new row that Priority holds in part is there all the same, and must not be made again.
    if (status === "written" || (status === "partly_written" && !write.key)) return { saved: record ?? {} };
    if (status === "partly_written") return { outcome: "not_applied", problem, said };
    return { outcome: status === "refused" || status === "not_applied" ? status : "unknown", problem, said };
  } catch (error) {
    const isRefusal = isFailure(error) && (isRepeat ? FOUND_AT_FAULT.includes(error.kind) : error.kind !== "internal");
    return isRefusal ? { outcome: "refused", problem: toProblem(error) } : { outcome: "unknown" };
  }
}
