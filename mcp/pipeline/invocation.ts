import type { Caller } from "@/lib/core/auth/clients";
import type { Services } from "@/lib/core/services";

/** The parts of a client that the pipeline needs. A tool gets none of them, only its `ToolContext`. */
export type PipelineNeeds = Pick<
  Services,
  | "access"
  | "activity"
  | "analysis"
  | "availability"
  | "budgets"
  | "catalog"
  | "changeRequests"
  | "erp"
  | "getCursors"
  | "mailLocks"
  | "outbox"
  | "profile"
  | "searchLists"
  | "source"
  | "timeLimitMs"
  | "tokens"
  | "verifier"
  | "writes"
>;

/** One `tools/call`. */
export interface Invocation {
  services: PipelineNeeds;
  caller: Caller;
  /** The names of the tools that the caller's role has. */
  granted: readonly string[];
  arguments: Record<string, unknown>;
  signal: AbortSignal;
  onProgress(rowsRead: number): void;
}
