import * as z from "zod";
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

/** Sends up to `BATCH_SIZE` reads as one request, and gives their answers in order. One that failed is `undefined`. */
export async function sendBatch(
  erp: Erp,
  paths: readonly string[],
  requestOptions: RequestOptions,
): Promise<unknown[]> {
  // Whole addresses, as in every example of the vendor's.
  const requests = paths.map((path, index) => ({ id: String(index + 1), method: "GET", url: `${erp.root}/${path}` }));
  const answer = batchAnswer.safeParse(
    await erp.read({ method: "POST", path: "$batch", body: { requests } }, requestOptions),
  );
  const good = answer.data?.responses.filter(({ status }) => status < 300) ?? [];
  const bodies = new Map(good.map(({ id, body }) => [id, body ?? null]));
  return requests.map(({ id }) => bodies.get(id));
}

/** Whether a failure says that the tenant takes no such batch, and not that it takes no request just now. */
function isBatchRefusal(error: unknown): boolean {
  return isErpFailure(error) && error.status !== undefined && !isFailure(error, "auth_failed", "rate_limited");
}

/** As `sendBatch`, but gives no answers where the tenant refuses batches. The caller asks for what is missing one by one. */
export async function readBatch(
  erp: Erp,
  paths: readonly string[],
  requestOptions: RequestOptions,
): Promise<unknown[]> {
  const wasRefused = performance.now() - (refusedAt.get(erp) ?? Number.NEGATIVE_INFINITY) < REFUSAL_MEMORY_MS;
  if (paths.length < 2 || wasRefused || erp.refusesBatches()) return [];
  try {
    return await sendBatch(erp, paths, requestOptions);
  } catch (error) {
    if (!isBatchRefusal(error)) throw error;
    refusedAt.set(erp, performance.now());
    return [];
  }
}
