import { z } from "zod";
import { isFailure } from "@/lib/core/errors/failure";
import type { Erp, RequestOptions } from "./erp";
import { isErpFailure } from "./errors";

export const BATCH_SIZE = 100;

const batchAnswer = z.object({
  responses: z.array(z.object({ id: z.coerce.string(), status: z.number(), body: z.unknown().optional() })),
});

// How long a tenant that refused a batch is read one request at a time.
const REFUSAL_MEMORY_MS = 600_000;
const refusedAt = new WeakMap<Erp, number>();

/**
 * Sends up to `BATCH_SIZE` reads as one request, and gives their answers in order. A read that the batch did not answer
 * well is `undefined`, as all are where the tenant refuses batches: the caller asks for those one by one.
 */
export async function readBatch(
  erp: Erp,
  paths: readonly string[],
  requestOptions: RequestOptions,
): Promise<unknown[]> {
  if (paths.length < 2 || performance.now() - (refusedAt.get(erp) ?? Number.NEGATIVE_INFINITY) < REFUSAL_MEMORY_MS)
    return [];
  // Whole addresses, as in every example of the vendor's.
  const requests = paths.map((path, index) => ({ id: String(index + 1), method: "GET", url: `${erp.root}/${path}` }));
  try {
    const answer = batchAnswer.safeParse(
      await erp.read({ method: "POST", path: "$batch", body: { requests } }, requestOptions),
    );
    const good = answer.data?.responses.filter(({ status }) => status < 300) ?? [];
    const bodies = new Map(good.map(({ id, body }) => [id, body ?? null]));
    return requests.map(({ id }) => bodies.get(id));
  } catch (error) {
    const answered = isErpFailure(error) && error.status !== undefined;
    if (!answered || isFailure(error, "auth_failed", "rate_limited")) throw error;
    refusedAt.set(erp, performance.now());
    return [];
  }
}
