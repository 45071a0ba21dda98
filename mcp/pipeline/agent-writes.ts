import { withDeadline } from "@/lib/core/odata/deadline";
import type { QueryContext } from "@/lib/core/records/query-context";
import type { Intent } from "@/lib/core/writes/intent";
import { decisionLink } from "@/lib/core/writes/link";
import type { Write } from "@/lib/core/writes/write";
import type { MadeWrite, Writes } from "@/lib/core/writes/writes";
import type { CallRecord } from "./call-record";
import type { Invocation } from "./invocation";
import { listTouches } from "./write-calls";

const APPROVAL_WAIT_MS = 10_000;

/** The caller's own writes. It can propose and follow them, and never approve one. */
export interface AgentWrites extends Pick<Writes, "markAcknowledged"> {
  make(intent: Intent, options: { dryRun: boolean; requestId?: string }): Promise<MadeWrite>;
  get(id: string): Write;
  /** Waits a little for an approval, and as long as the call may for Priority. */
  follow(id: string): Promise<Write>;
  /** The page on which a person decides it. */
  link(id: string): string;
}

export function createAgentWrites(
  { services: { writes, access, catalog, timeLimitMs }, caller }: Invocation,
  { id: call, touch }: CallRecord,
  queryContext: QueryContext,
): AgentWrites {
  const get = (id: string): Write => writes.get(id, caller.tokenId);
  return {
    async make(intent, { dryRun, requestId }) {
      const made = await writes.make({ intent, queryContext, agent: { caller, call, dryRun }, requestId });
      if (!made.repeated) listTouches(made.write, catalog.now()).forEach(touch);
      return made;
    },
    get,
    follow(id) {
      const ms = get(id).status === "pending_approval" ? APPROVAL_WAIT_MS : timeLimitMs;
      return withDeadline(ms, queryContext.requestOptions.signal, (signal) => writes.follow(id, signal));
    },
    link: (id) => decisionLink(access, id),
    markAcknowledged: (write) => writes.markAcknowledged(write),
  };
}
