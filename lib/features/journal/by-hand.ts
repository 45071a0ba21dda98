import { Failure } from "@/lib/failure";
import type { RequestContext } from "@/lib/features/route";
import type { Intent } from "@/lib/writes/intent";
import { refusedAtOnce, type Write } from "@/lib/writes/write";
import type { Writes } from "@/lib/writes/writes";

/** A person's own write: the same checks as an agent's, and no approval. */
export async function writeByHand(
  writes: Writes,
  context: RequestContext,
  { request_id: requestId, ...intent }: Intent & { request_id?: string },
): Promise<Write> {
  const { write } = await writes.make({ intent, reading: await context.reading(), requestId });
  if (!context.request.signal.aborted) writes.markTold(write);
  const problem = refusedAtOnce(write);
  if (problem) throw Failure.from(problem);
  return write;
}
