import type { Quirks } from "./model/quirks";
import { emptyError, Rejection } from "./model/reply";

export const LOGIN = { user: "apidemo", password: "123" };

const MINUTE = 60_000;
const LOCK = { failures: 3, within: 10 * MINUTE, lasts: 30 * MINUTE };

// A personal access token is sent as the user name, with the word PAT as the password.
const ACCEPTED = [`${LOGIN.user}:${LOGIN.password}`, `${LOGIN.user}:PAT`, `${LOGIN.password}:PAT`];

/** Lets a request in, or throws the answer that it gets instead. `running` counts this request too. */
export type Gate = (authorization: string | undefined, running: number, quirks: Quirks) => void;

export function createGate(): Gate {
  let failures: number[] = [];
  let calls: number[] = [];
  let lockedUntil = 0;
  let othersCameAt = Number.NEGATIVE_INFINITY;

  return (authorization, running, quirks) => {
    const now = performance.now();
    if (quirks.loginLock && now < lockedUntil) throw emptyError(429);
    const login = Buffer.from(/^Basic (.+)$/i.exec(authorization ?? "")?.[1] ?? "", "base64").toString();
    if (!ACCEPTED.includes(login)) {
      if (quirks.loginLock && authorization) failures = [...failures.filter((time) => now - time < LOCK.within), now];
      if (failures.length >= LOCK.failures) lockedUntil = now + LOCK.lasts;
      throw new Rejection({ status: 401, body: "", headers: { "www-authenticate": "Basic" } });
    }
    if (quirks.maxParallel > 0 && running > quirks.maxParallel) throw emptyError(429);
    if (quirks.callsPerMinute === 0) return;
    calls = calls.filter((time) => now - time < MINUTE);
    if (quirks.othersCallsPerMinute > 0 && now - othersCameAt >= MINUTE) {
      othersCameAt = now;
      calls = calls.concat(Array(Math.min(quirks.othersCallsPerMinute, quirks.callsPerMinute)).fill(now - MINUTE / 2));
    }
    if (calls.length >= quirks.callsPerMinute) throw emptyError(429);
    calls.push(now);
  };
}
