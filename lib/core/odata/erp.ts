import { setTimeout as sleep } from "node:timers/promises";
import type { Availability } from "@/lib/core/catalog/form";
import { TIME_LIMITS, type TimeLimits } from "@/lib/core/env/time-limits";
import { toProblem } from "@/lib/core/errors/failure";
import { localizeProblemMessage } from "@/lib/core/errors/localize-problem";
import type { ErpStatus } from "@/lib/core/status/status";
import { localize } from "@/lib/core/text/localize";
import { type ErpFailure, erpFailure, isErpFailure, parseRefusal } from "./errors";
import type { Exchange } from "./exchange";
import { createRateLimiter, type RequestPriority } from "./rate-limiter";
import { createSharedReads, type SharedScan } from "./shared-reads";
import { type Tenant, withoutSecrets } from "./tenant";
import { type Answer, type ErpRequest, type Listener, transmit } from "./transport";

/** One person's click or one tool call, and all the requests that it makes. */
export interface RequestOptions extends RequestPriority {
  /** Aborts when the caller cancels or, with a TimeoutError, when its time is up. */
  signal: AbortSignal;
  /** Set while the requests are a scan's, whose pages other scans may share. */
  scan?: SharedScan;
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
  /** Whether `$batch` is known not to answer reads. */
  refusesBatches(): boolean;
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
  /** The tenant with its login as it is set now, for another try. */
  rereadTenant?(): Tenant;
  refusesBatches?(): boolean;
  /** The text of each good answer. */
  onAnswer?(text: string): void;
  onLogin?(refused: boolean): void;
  /** Priority began, or ceased, to answer that there are too many calls. */
  onThrottle?(): void;
  onForm?(form: string, availability: Availability): void;
  onExchange?(exchange: Exchange): void;
}

const READ_RETRIES = 2;
// Others can use up a whole minute's calls. With holds of 2, 4 and then 8 s, these outlast it.
const THROTTLED_RETRIES = 10;
const LONGEST_HOLD_FACTOR = 4;
const MAX_HOLD_MS = 60_000;

export function isOutOfTime({ signal }: Pick<RequestOptions, "signal">): boolean {
  return signal.aborted && signal.reason?.name === "TimeoutError";
}

function mayPass({ kind, status, delivery }: ErpFailure, attempt: number): boolean {
  // Priority can answer the first call to a form with an empty 404.
  if (kind === "unknown_form") return attempt === 0;
  if (kind === "rate_limited") return attempt < THROTTLED_RETRIES;
  return attempt < READ_RETRIES && kind === "unavailable" && (delivery === "lost" || (status ?? 0) > 500);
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
  rereadTenant,
  refusesBatches = () => false,
  ...watchers
}: ErpOptions): Erp {
  const rateLimiter = createRateLimiter(callsPerMinute);
  const closing = new AbortController();
  let refused = loginRefused;
  let whyNotSent = localize("errors.loginRefused");
  const sharedReads = createSharedReads();
  let holdMs = timeLimits.firstHold;
  let throttledAt: number | undefined;
  const isThrottled = (): boolean => throttledAt !== undefined && performance.now() - throttledAt < MAX_HOLD_MS;

  function setRefused(now: boolean): void {
    refused = now;
    rateLimiter.setSingleFile(true);
    watchers.onLogin?.(now);
  }

  function onHeaders(status: number): void {
    if (status === 401) setRefused(true);
    else if (status < 300) rateLimiter.setSingleFile(false);
  }

  function noteThrottling({ status, retryAfterMs }: Answer): void {
    const wasThrottled = isThrottled();
    throttledAt = status === 429 ? performance.now() : undefined;
    const { firstHold } = timeLimits;
    if (status === 429) rateLimiter.hold(Math.min(retryAfterMs ?? holdMs, MAX_HOLD_MS), firstHold);
    holdMs = status === 429 ? Math.min(holdMs * 2, firstHold * LONGEST_HOLD_FACTOR) : firstHold;
    if (wasThrottled !== isThrottled() && !closing.signal.aborted) watchers.onThrottle?.();
  }

  function requireLogin(): void {
    if (!refused) return;
    throw erpFailure("auth_failed", whyNotSent, { delivery: "not_sent" });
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
      if (method !== "GET" && path !== "$batch") sharedReads.clear();
      const ms = Math.round(performance.now() - started);
      const done = { method, path, body: JSON.stringify(body), status: answer?.status, ms, bytes: answer?.bytes ?? 0 };
      requestOptions.onExchange?.(done);
      if (!closing.signal.aborted) watchers.onExchange?.(done);
    }
    noteThrottling(answer);
    return answer.status < 300 ? answer : { ...answer, text: withoutSecrets(answer.text, tenant) };
  }

  const raw: Erp["raw"] = async (request, requestOptions, onBytes) => {
    requireLogin();
    let sent = false;
    try {
      return await rateLimiter.run(() => {
        requireLogin();
        sent = true;
        return exchange(request, requestOptions, onBytes);
      }, requestOptions);
    } catch (error) {
      if (!isOutOfTime(requestOptions)) throw error;
      if (isThrottled())
        throw erpFailure("rate_limited", localize("tenant.throttled"), { delivery: sent ? "lost" : "not_sent" });
      if (sent) throw erpFailure("unavailable", localize("errors.erpTimeout"), { delivery: "lost" });
      const kind = rateLimiter.isSpent() ? "rate_limited" : "unavailable";
      throw erpFailure(kind, localize("errors.noTurn"), { delivery: "not_sent" });
    }
  };

  async function once(request: ErpRequest, requestOptions: RequestOptions): Promise<{ body: unknown; text: string }> {
    const answer = await raw(request, requestOptions);
    const form = /^\w+/.exec(request.path)?.[0];
    if (answer.status < 300) {
      const body = parsed(answer);
      watchers.onAnswer?.(answer.text);
      if (form) watchers.onForm?.(form, "open");
      return { body, text: answer.text };
    }
    const refusal = parseRefusal(answer.status, answer.text);
    if (form && refusal.kind === "form_closed") watchers.onForm?.(form, "closed");
    throw refusal;
  }

  async function persist(request: ErpRequest, requestOptions: RequestOptions): ReturnType<typeof once> {
    const failures: ErpFailure[] = [];
    for (;;) {
      try {
        return await once(request, requestOptions);
      } catch (error) {
        if (requestOptions.signal.aborted || !isErpFailure(error)) throw error;
        // Each kind has its own tries, so that waiting out a 429 uses up none of another's.
        const attempt = failures.filter(({ kind }) => kind === error.kind).length;
        if (!mayPass(error, attempt)) throw error;
        failures.push(error);
        // After a 429 the rate limiter holds every request back.
        if (error.kind !== "rate_limited") await sleep(timeLimits.readRetry * 2 ** attempt);
      }
    }
  }

  return {
    root: tenant.root,
    refusesBatches,
    raw,
    write: async (request, requestOptions) => (await once(request, requestOptions)).body,
    async read(request, requestOptions) {
      const { scan } = requestOptions;
      if (!scan) return (await persist(request, requestOptions)).body;
      let own: { body: unknown } | undefined;
      const text = await sharedReads.read(JSON.stringify(request), { ...requestOptions, scan }, async () => {
        const answer = await persist(request, requestOptions);
        own = answer;
        return answer.text;
      });
      return own ? own.body : JSON.parse(text || "null");
    },
    status: () => ({
      loginRefused: refused,
      callsLeftThisMinute: isThrottled() ? 0 : rateLimiter.callsLeft(),
      throttled: isThrottled() || undefined,
    }),
    retryLogin() {
      try {
        // In place, since the traffic log and the memory of refusals hold the same object.
        Object.assign(tenant, rereadTenant?.());
      } catch (error) {
        whyNotSent = localizeProblemMessage(toProblem(error));
        throw error;
      }
      whyNotSent = localize("errors.loginRefused");
      setRefused(false);
    },
    close() {
      closing.abort();
      rateLimiter.close();
      sharedReads.clear();
    },
  };
}
