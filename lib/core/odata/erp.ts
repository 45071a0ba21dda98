import { setTimeout as sleep } from "node:timers/promises";
import type { Availability } from "@/lib/core/catalog/form";
import { TIME_LIMITS, type TimeLimits } from "@/lib/core/env/time-limits";
import type { ErpStatus } from "@/lib/core/status/status";
import { localize } from "@/lib/core/text/localize";
import { type ErpFailure, erpFailure, isErpFailure, parseRefusal } from "./errors";
import type { Exchange } from "./exchange";
import { createRateLimiter } from "./rate-limiter";
import { type Tenant, withoutSecrets } from "./tenant";
import { type Answer, type ErpRequest, type Listener, transmit } from "./transport";

/** One person's click or one tool call, and all the requests that it makes. */
export interface RequestOptions {
  /** Aborts when the caller cancels or, with a TimeoutError, when its time is up. */
  signal: AbortSignal;
  /** A person is waiting: goes ahead of agents' requests. */
  urgent: boolean;
  onExchange?(exchange: Exchange): void;
}

export interface Erp {
  root: string;
  /** Gives the parsed answer to a request that changes nothing, trying again after a passing fault. */
  read(request: ErpRequest, requestOptions: RequestOptions): Promise<unknown>;
  /** Sends once, whatever happens: Priority has no idempotency key. A failure's `delivery` says how far it got. */
  write(request: ErpRequest, requestOptions: RequestOptions): Promise<unknown>;
  /** Sends once, and gives the answer as it came, whatever its status. */
  raw(request: ErpRequest, requestOptions: RequestOptions, onBytes?: Listener["onBytes"]): Promise<Answer>;
  status(): ErpStatus;
  /** A person's word that a refused login may be tried again. */
  retryLogin(): void;
  /** Cuts off what is under way, and sends nothing more. */
  close(): void;
}

export interface ErpOptions {
  tenant: Tenant;
  callsPerMinute?: number;
  timeLimits?: TimeLimits;
  /** Starts with the login already known to be refused. */
  loginRefused?: boolean;
  onLogin?(refused: boolean): void;
  onForm?(form: string, availability: Availability): void;
  onExchange?(exchange: Exchange): void;
}

const READ_RETRIES = 2;
const MAX_HOLD_MS = 60_000;

export function isOutOfTime({ signal }: Pick<RequestOptions, "signal">): boolean {
  return signal.aborted && signal.reason?.name === "TimeoutError";
}

function mayPass({ kind, status, delivery }: ErpFailure, attempt: number): boolean {
  // Priority can answer the first call to a form with an empty 404.
  if (kind === "unknown_form") return attempt === 0;
  if (attempt >= READ_RETRIES) return false;
  return kind === "rate_limited" || (kind === "unavailable" && (delivery === "lost" || (status ?? 0) > 500));
}

function parsed({ status, text }: Answer): unknown {
  try {
    return status === 204 ? null : JSON.parse(text);
  } catch {
    const fault = /^\s*[{[]/.test(text) ? "was cut off" : "is not JSON";
    throw erpFailure("bad_response", localize("errors.erpUnreadable", { fault }), { delivery: "lost", status });
  }
}

export function createErp({
  tenant,
  callsPerMinute,
  timeLimits = TIME_LIMITS,
  loginRefused = false,
  ...watchers
}: ErpOptions): Erp {
  const rateLimiter = createRateLimiter(callsPerMinute);
  const closing = new AbortController();
  let refused = loginRefused;
  let holdMs = timeLimits.firstHold;

  function setRefused(now: boolean): void {
    refused = now;
    rateLimiter.trustLogin(false);
    watchers.onLogin?.(now);
  }

  function onHeaders(status: number): void {
    if (status === 401) setRefused(true);
    else if (status < 300) rateLimiter.trustLogin(true);
  }

  function requireLogin(): void {
    if (!refused) return;
    throw erpFailure("auth_failed", localize("errors.loginRefused"), { delivery: "not_sent" });
  }

  async function exchange(
    request: ErpRequest,
    requestOptions: RequestOptions,
    onBytes: Listener["onBytes"],
  ): Promise<Answer> {
    const started = performance.now();
    let answer: Answer | undefined;
    try {
      answer = await transmit(tenant, request, { signal: requestOptions.signal, onHeaders, onBytes }, closing.signal);
    } finally {
      const { method, path, body } = request;
      const ms = Math.round(performance.now() - started);
      const done = { method, path, body: JSON.stringify(body), status: answer?.status, ms, bytes: answer?.bytes ?? 0 };
      requestOptions.onExchange?.(done);
      if (!closing.signal.aborted) watchers.onExchange?.(done);
    }
    if (answer.status === 429) rateLimiter.hold(Math.min(answer.retryAfterMs ?? holdMs, MAX_HOLD_MS));
    holdMs = answer.status === 429 ? holdMs * 2 : timeLimits.firstHold;
    return answer.status < 300 ? answer : { ...answer, text: withoutSecrets(answer.text, tenant) };
  }

  const raw: Erp["raw"] = async (request, requestOptions, onBytes) => {
    requireLogin();
    let sending: Promise<Answer> | undefined;
    try {
      return await rateLimiter.run(() => {
        requireLogin();
        sending = exchange(request, requestOptions, onBytes);
        return sending;
      }, requestOptions);
    } catch (error) {
      // The queue lets go at once on an abort; the request's own end is what reports the exchange.
      await sending?.catch(() => undefined);
      if (!isOutOfTime(requestOptions)) throw error;
      if (sending) throw erpFailure("unavailable", localize("errors.erpTimeout"), { delivery: "lost" });
      const kind = rateLimiter.isSpent() || holdMs > timeLimits.firstHold ? "rate_limited" : "unavailable";
      throw erpFailure(kind, localize("errors.noTurn"), { delivery: "not_sent" });
    }
  };

  async function once(request: ErpRequest, requestOptions: RequestOptions): Promise<unknown> {
    const answer = await raw(request, requestOptions);
    const form = /^\w+/.exec(request.path)?.[0];
    if (answer.status < 300) {
      const body = parsed(answer);
      if (form) watchers.onForm?.(form, "open");
      return body;
    }
    const refusal = parseRefusal(answer.status, answer.text);
    if (form && refusal.kind === "form_closed") watchers.onForm?.(form, "closed");
    throw refusal;
  }

  return {
    root: tenant.root,
    raw,
    write: once,
    async read(request, requestOptions) {
      for (let attempt = 0; ; attempt++) {
        try {
          return await once(request, requestOptions);
        } catch (error) {
          if (requestOptions.signal.aborted || !isErpFailure(error) || !mayPass(error, attempt)) throw error;
          await sleep(timeLimits.readRetry * 2 ** attempt);
        }
      }
    },
    status: () => ({ loginRefused: refused, callsLeftThisMinute: rateLimiter.callsLeft() }),
    retryLogin: () => setRefused(false),
    close() {
      closing.abort();
      rateLimiter.close();
    },
  };
}
