import { expect, test, vi } from "vitest";
import { TIME_LIMITS } from "@/lib/core/env/time-limits";
import { standIn } from "@/testing/stand-in";
import { withDeadline } from "./deadline";
import { createErp } from "./erp";
import { downloadMetadata } from "./metadata";
import { tokenLogin } from "./tenant";

const LOGIN = { user: "me", password: "very-secret" };
const READ = { method: "GET", path: "ORDERS" };
const WRITE = { method: "POST", path: "ORDERS", body: {} };
const never = new AbortController().signal;
const agent = { signal: never, urgent: false };

const failure = (asking) => asking.catch(({ message }) => message);

async function erpThat(answer, options = {}) {
  const received = [];
  const root = await standIn((request, response) => answer(response, received.push(request), request));
  return { received, erp: createErp({ ...options, tenant: { root, ...LOGIN, ...options.tenant } }) };
}

test("a personal access token and an application licence are sent as Priority wants them", async () => {
  const tenant = { ...tokenLogin("TOKEN"), app: { id: "APP", key: "KEY" } };
  const { erp, received } = await erpThat((response) => response.end("{}"), { tenant });
  await erp.read(READ, agent);
  expect(received[0].headers).toMatchObject({
    authorization: `Basic ${btoa("TOKEN:PAT")}`,
    "x-app-id": "APP",
    "x-app-key": "KEY",
  });
});

test("a wrong password is tried once, however many wait, until a person retries", async () => {
  const { erp, received } = await erpThat((response) => response.writeHead(401).end());
  const outcomes = await Promise.all(Array.from({ length: 8 }, () => erp.read(READ, agent).catch(({ kind }) => kind)));
  expect(new Set(outcomes)).toEqual(new Set(["auth_failed"]));
  expect(received).toHaveLength(1);
  erp.retryLogin();
  await expect(erp.read(READ, agent)).rejects.toMatchObject({ status: 401 });
  expect(received).toHaveLength(2);
});

test.each([
  ["429", (response) => response.writeHead(429, { "retry-after": "0.05" }).end(), "answered"],
  ["503", (response) => response.writeHead(503).end("<html>busy</html>"), "answered"],
  ["a reset", (response) => response.destroy(), "lost"],
])("after %s a read is tried again, and a write is not", async (_, fault, delivery) => {
  const { erp, received } = await erpThat((response, number) =>
    number === 2 ? response.end('{"value":[]}') : fault(response),
  );
  expect(await erp.read(READ, agent)).toEqual({ value: [] });
  await expect(erp.write(WRITE, agent)).rejects.toMatchObject({ delivery });
  expect(received).toHaveLength(3);
});

test.each([
  ["JSON that stops midway", (response) => response.end('{"value":[{"A":1},{"A"')],
  [
    "a connection that breaks midway",
    (response) => response.writeHead(200, { "content-length": 99 }).write("{", () => response.destroy()),
  ],
  ["a web page", (response) => response.end("<html>Log in</html>")],
  ["a redirect", (response) => response.writeHead(302, { location: "/elsewhere" }).end()],
])("%s is an error", async (_, answer) => {
  const { erp, received } = await erpThat(answer);
  await expect(erp.read(READ, agent)).rejects.toMatchObject({ kind: "bad_response" });
  expect(received).toHaveLength(1);
});

test.each([301, 302, 303, 307, 308])("a %i to another host is not followed, whatever is asked", async (status) => {
  const reached = [];
  const location = await standIn((request, response) => response.end(String(reached.push(request.url))));
  const { erp, received } = await erpThat((response) => response.writeHead(status, { location }).end());
  for (const asking of [erp.read(READ, agent), erp.write(WRITE, agent), downloadMetadata(erp, () => {})].map(failure))
    expect(await asking).toContain("redirects are not followed");
  expect(received).toHaveLength(3);
  expect(reached).toEqual([]);
});

test("an answer or a schema that never ends is given up at 128 MB", async () => {
  const megabyte = Buffer.alloc(2 ** 20, " ");
  const { erp } = await erpThat((response) => response.on("drain", () => response.write(megabyte)).write(megabyte));
  expect(await failure(erp.read(READ, agent))).toContain("larger than 128 MB");
  expect(await failure(downloadMetadata(erp, () => {}))).toContain("larger than 128 MB");
});

test("a server that hangs is given up on, and the next call works", async () => {
  const { erp } = await erpThat((response, _, request) => request.url.endsWith("ORDERS") || response.end("{}"));
  const hung = withDeadline(200, never, (signal) => erp.read(READ, { signal, urgent: false }));
  await expect(hung).rejects.toMatchObject({ kind: "unavailable" });
  expect(await erp.read({ method: "GET", path: "CUSTOMERS" }, agent)).toEqual({});
});

test("a call that waits behind one that hangs is not told that there were too many", async () => {
  const { erp } = await erpThat(() => undefined, { callsPerMinute: 100 });
  const first = new AbortController();
  const hung = failure(erp.read(READ, { signal: first.signal, urgent: false }));
  const waiting = withDeadline(50, never, (signal) => erp.read(READ, { signal, urgent: false }));
  await expect(waiting).rejects.toMatchObject({ kind: "unavailable", delivery: "not_sent" });
  first.abort();
  await hung;
});

test("a form's first 404 is tried again also after a 429, and a second 404 is not", async () => {
  const statuses = [429, 404, 200, 404, 429, 404];
  const { erp, received } = await erpThat(
    (response, number) => response.writeHead(statuses[number - 1]).end(number === 3 ? "{}" : ""),
    { timeLimits: { ...TIME_LIMITS, firstHold: 0, readRetry: 0 } },
  );
  expect(await erp.read(READ, agent)).toEqual({});
  await expect(erp.read(READ, agent)).rejects.toMatchObject({ kind: "unknown_form" });
  expect(received).toHaveLength(statuses.length);
});

test("while others use up the limit, a read waits, no calls are shown as left, and one that gives up says why", async () => {
  const onThrottle = vi.fn();
  const options = { callsPerMinute: 100, onThrottle, timeLimits: { ...TIME_LIMITS, firstHold: 0 } };
  const meanwhile = [];
  const { erp } = await erpThat((response, number) => {
    meanwhile.push(erp.status());
    response.writeHead(number === 9 ? 200 : 429, number > 9 ? { "retry-after": "60" } : {}).end("{}");
  }, options);
  expect(await erp.read(READ, agent)).toEqual({});
  expect(meanwhile[8]).toMatchObject({ throttled: true, callsLeftThisMinute: 0 });
  expect([erp.status().throttled, onThrottle.mock.calls.length]).toEqual([undefined, 2]);

  const deadline = new AbortController();
  onThrottle.mockImplementation(() => deadline.abort(new DOMException("", "TimeoutError")));
  const late = erp.read(READ, { ...agent, signal: deadline.signal });
  await expect(late).rejects.toMatchObject({ kind: "rate_limited" });
  expect(await failure(erp.read(READ, { ...agent, signal: deadline.signal }))).toContain("Others share its limit");
  erp.close();
});

test("after a 429, a slow request does not keep all the others waiting", async () => {
  const timeLimits = { ...TIME_LIMITS, firstHold: 10 };
  const answer = (response, number) => number !== 2 && response.writeHead(number === 3 ? 429 : 200).end("{}");
  const { erp, received } = await erpThat(answer, { timeLimits });
  await erp.read(READ, agent);
  const slow = new AbortController();
  const hung = erp.read(READ, { ...agent, signal: slow.signal }).catch(() => "dropped");
  await vi.waitFor(() => expect(received).toHaveLength(2), { timeout: 30_000 });
  expect(await erp.read(READ, agent)).toEqual({});
  slow.abort();
  await hung;
});

test("an error that echoes the login does not pass it on", async () => {
  const echo = (response, _, { headers }) =>
    response.writeHead(400).end(JSON.stringify({ error: { message: `${headers.authorization} very-secret` } }));
  const { erp } = await erpThat(echo);
  await expect(erp.read(READ, agent)).rejects.toMatchObject({ message: "Priority answered: Basic *** ***" });
});

test("agents stop short of the minute's calls, and a person's click still goes out", async () => {
  const { erp, received } = await erpThat((response) => response.end("{}"), { callsPerMinute: 10 });
  const calls = Array.from({ length: 15 }, () => new AbortController());
  const reads = calls.map(({ signal }) => erp.read(READ, { signal, urgent: false }).catch(() => "dropped"));
  await Promise.all(reads.slice(0, 9));
  await erp.read(READ, { signal: never, urgent: true });
  expect(erp.status().callsLeftThisMinute).toBe(0);
  await expect(withDeadline(50, never, (signal) => erp.read(READ, { signal, urgent: true }))).rejects.toMatchObject({
    kind: "rate_limited",
  });
  for (const call of calls) call.abort();
  await Promise.all(reads);
  expect(received).toHaveLength(10);
});

test("no more than five requests run at once, and a click passes waiting agents", async () => {
  const held = [];
  const { erp, received } = await erpThat((response, number) =>
    number === 1 || number > 6 ? response.end("{}") : held.push(response),
  );
  await erp.read(READ, agent);
  const reads = Array.from({ length: 10 }, () => erp.read(READ, { ...agent, signal: new AbortController().signal }));
  const clicks = ["A", "B"].map((path) =>
    erp.read({ method: "GET", path }, { signal: new AbortController().signal, urgent: true }),
  );
  await vi.waitFor(() => expect(held).toHaveLength(5), { timeout: 30_000 });
  expect(received).toHaveLength(6);
  held.shift().end("{}");
  await vi.waitFor(() => expect(received.length).toBeGreaterThan(6), { timeout: 30_000 });
  expect(received.slice(0, 7).filter(({ url }) => /\/[AB]$/.test(url))).toHaveLength(2);
  for (const response of held) response.end("{}");
  await Promise.all([...reads, ...clicks]);
});
