import { Failure } from "@/lib/core/errors/failure";
import type { Intent } from "@/lib/core/writes/intent";
import { refusedAtOnce, type Write } from "@/lib/core/writes/write";
import type { Writes } from "@/lib/core/writes/writes";
import type { RequestContext } from "@/lib/features/route";

/** A person's own write: the same checks as an agent's, and no approval. */
export async function writeByHand(
  writes: Writes,
  context: RequestContext,
  { request_id: requestId, ...intent }: Intent & { request_id?: string },
): Promise<Write> {
  const { write } = await writes.make({ intent, queryContext: await context.queryContext(), requestId });
  if (!context.request.signal.aborted) writes.markAcknowledged(write);
  const problem = refusedAtOnce(write);
  if (problem) throw Failure.from(problem);
  return write;
}
