import { isFailure } from "@/lib/core/errors/failure";
import { networkFetch } from "@/lib/core/network/fetch";
import { localize } from "@/lib/core/text/localize";
import { withAnySignal } from "./deadline";
import { erpFailure } from "./errors";
import { loginHeaders, type Tenant } from "./tenant";

export interface ErpRequest {
  method: "GET" | "POST" | "PATCH";
  /** Under the service root, already encoded. */
  path: string;
  body?: unknown;
}

export interface Answer {
  status: number;
  text: string;
  bytes: number;
  retryAfterMs?: number;
}

export interface Listener {
  signal: AbortSignal;
  onHeaders?(status: number): void;
  onBytes?(bytes: number, totalBytes: number | undefined): void;
}

const MAX_ANSWER_BYTES = 128 * 2 ** 20;

function getCause(error: unknown): string {
  const cause = (error as { cause?: { code?: string; message?: string } }).cause;
  return cause?.code ?? cause?.message ?? "no connection";
}

async function readBody(response: Response, { signal, onBytes }: Listener): Promise<Buffer> {
  const total = response.headers.has("content-encoding") ? 0 : Number(response.headers.get("content-length"));
  const chunks: Uint8Array[] = [];
  const lost = { delivery: "lost", status: response.status } as const;
  let bytes = 0;
  try {
    for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
      chunks.push(chunk);
      bytes += chunk.length;
      if (bytes > MAX_ANSWER_BYTES) break;
      onBytes?.(bytes, total || undefined);
    }
  } catch {
    signal.throwIfAborted();
    throw erpFailure("bad_response", localize("errors.erpBrokeOff", { bytes }), lost);
  }
  if (bytes > MAX_ANSWER_BYTES) {
    throw erpFailure("bad_response", localize("errors.erpTooLarge", { most: MAX_ANSWER_BYTES / 2 ** 20 }), lost);
  }
  return Buffer.concat(chunks);
}

/** One request, sent once. It follows no redirect, so the login goes to the configured host alone. */
export async function transmit(
  tenant: Tenant,
  request: ErpRequest,
  caller: Listener,
  closing: AbortSignal,
): Promise<Answer> {
  // `fetch` leaves a listener on its signal, and one scan can make thousands of requests.
  return withAnySignal([caller.signal, closing], (signal) => send(tenant, request, { ...caller, signal }));
}

async function send(tenant: Tenant, request: ErpRequest, listener: Listener): Promise<Answer> {
  const hasBody = request.body !== undefined;
  const init: RequestInit = {
    method: request.method,
    headers: {
      ...loginHeaders(tenant),
      accept: request.path.startsWith("$metadata") ? "application/xml, application/json" : "application/json",
      ...(hasBody && { "content-type": "application/json" }),
    },
    body: hasBody ? JSON.stringify(request.body) : undefined,
    redirect: "manual",
    signal: listener.signal,
  };
  const response = await networkFetch(`${tenant.root}/${request.path}`, init, tenant.network).catch(
    (error: unknown) => {
      listener.signal.throwIfAborted();
      if (isFailure(error)) throw Object.assign(error, { delivery: "not_sent" });
      const cause = getCause(error);
      const neverConnected = /ECONNREFUSED|ENOTFOUND|EAI_AGAIN|CONNECT_TIMEOUT/.test(cause);
      throw erpFailure("unavailable", localize("errors.erpUnreachable", { cause }), {
        delivery: neverConnected ? "not_sent" : "lost",
      });
    },
  );
  listener.onHeaders?.(response.status);
  const body = await readBody(response, listener);
  return {
    status: response.status,
    text: new TextDecoder().decode(body),
    bytes: body.length,
    retryAfterMs: Number(response.headers.get("retry-after")) * 1000 || undefined,
  };
}
