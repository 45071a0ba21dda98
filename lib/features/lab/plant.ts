import { Failure } from "@/lib/core/errors/failure";
import type { QueryContext } from "@/lib/core/records/query-context";
import type { Services } from "@/lib/core/services";
import { localize } from "@/lib/core/text/localize";
import type { Intent } from "@/lib/core/writes/intent";
import type { Write } from "@/lib/core/writes/write";

/** Writes as a person at the screens would, and fails unless it is saved. */
export async function plant(
  { writes }: Pick<Services, "writes">,
  queryContext: QueryContext,
  intent: Intent,
  putsBack?: string,
): Promise<Write> {
  const { write } = await writes.make({ intent, queryContext, putsBack });
  writes.markAcknowledged(write);
  if (write.status === "written") return write;
  if (write.problem) throw Failure.from(write.problem);
  throw new Failure("unavailable", localize("errors.notPlanted"), "Try again.");
}
