import type { ScreenContext } from "@/app/api/screen-route";
import { Failure } from "@/lib/failure";
import type { Intent } from "@/lib/writes/intent";
import { refusedAtOnce, type Write } from "@/lib/writes/write";

/** A person's own write: the same checks as an agent's, and no approval. */
export async function writeByHand(
  context: ScreenContext,
  { request_id: requestId, ...intent }: Intent & { request_id?: string },
  putsBack?: string,
): Promise<Write> {
  const { write } = await context.writes.make({ intent, reading: await context.reading(), putsBack, requestId });
  if (!context.request.signal.aborted) context.writes.markTold(write);
  const problem = refusedAtOnce(write);
  if (problem) throw Failure.from(problem);
  return write;
}
