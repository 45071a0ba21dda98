import { expect, onTestFinished, test, vi } from "vitest";
import { PASSWORD, SHARED_PASSWORD, startPilotServer } from "@/testing/pilot-server";

const changePhone = (PHONE: string, CUSTNAME = "10023") => ({
  ...{ form: "CUSTOMERS", key: { CUSTNAME } },
  ...{ values: { PHONE }, dry_run: false },
});
const twice = (password: string) => ({ password, again: password });

/** The stream's text up to the first event that has a word. */
async function readUntil(stream: Response, word: string) {
  let text = "";
  for await (const chunk of stream.body.pipeThrough(new TextDecoderStream())) {
    text += chunk;
    if (text.includes(word)) break;
  }
  return text;
}

test("an invitation sets a password once, and a later one ends all that the first password opened", async () => {
  const { operator, browser, ping } = await startPilotServer();
  const { link, person } = await operator.api("POST /api/people", { name: "\u200fג'ני  בן-דוד ", role: "sales" });
  expect((await operator.api("POST /api/people", { name: "ג׳ני בן דוד", role: "sales" })).error.kind).toBe("conflict");
  const own = browser();
  expect(await (await own.send(link)).text()).toContain("ג'ני בן-דוד");
  for (const form of [twice("short"), { password: PASSWORD, again: "another password" }])
    expect((await own.submit(link, form)).status).toBe(400);
  expect((await own.submit(link, twice(PASSWORD))).status).toBe(303);
  expect(await own.api("GET /api/status")).toMatchObject({ operator: false, person: { id: person.id } });
  expect((await browser().submit(link, twice("somebody else's"))).status).toBe(410);

  const phone = browser();
  const signedIn = await phone.submit("/login?next=//other.test/", { name: "ג׳ני בן־דוד", password: PASSWORD });
  expect(signedIn.headers.get("location")).toBe("/");
  const kept = new Map(phone.jar);
  await phone.submit("/logout");
  for (const [name, value] of kept) phone.jar.set(name, value);
  expect((await phone.request("GET /api/status")).status).toBe(401);

  const { secret } = await own.api("POST /api/account/connections");
  const again = await operator.api("POST /api/people/invite", { id: person.id });
  expect((await ping(secret)).status).toBe(200);
  await browser().submit(again.link, twice("a second password"));
  expect([(await own.request("GET /api/status")).status, (await ping(secret)).status]).toEqual([401, 401]);
  expect((await browser().submit("/login", { name: person.name, password: PASSWORD })).status).toBe(401);
});

test("an invitation ends after a week, or when a newer one is made", async () => {
  const { operator, browser } = await startPilotServer();
  const first = await operator.api("POST /api/people", { name: "Dana", role: "reader" });
  const { link } = await operator.api("POST /api/people/invite", { id: first.person.id });
  expect([(await browser().send(first.link)).status, (await browser().send(link)).status]).toEqual([410, 200]);
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 7 * 24 * 3_600_000 });
  onTestFinished(() => void vi.useRealTimers());
  expect((await browser().submit(link, twice(PASSWORD))).status).toBe(410);
});

test("guessing locks one name, also all at once, and a good sign-in clears the count", async () => {
  const { operator, browser } = await startPilotServer();
  const { link } = await operator.api("POST /api/people", { name: "Dana", role: "reader" });
  await browser().submit(link, twice(PASSWORD));
  const tryIt = async (name: string, password: string) => (await browser().submit("/login", { name, password })).status;
  const guess = (name: string, count: number) => Promise.all(Array.from({ length: count }, () => tryIt(name, "wrong")));
  await guess("Dana", 1);
  expect(await tryIt("dana", PASSWORD)).toBe(303);
  expect((await guess("DANA", 7)).sort()).toEqual([401, 401, 401, 401, 401, 429, 429]);
  expect(await tryIt("Dana", PASSWORD)).toBe(429);
  expect(await tryIt("", SHARED_PASSWORD)).toBe(303);
});

test("a browser is one person's or the operator's, never both", async () => {
  const { operator } = await startPilotServer();
  const { link } = await operator.api("POST /api/people", { name: "Dana", role: "reader" });
  await operator.submit(link, twice(PASSWORD));
  expect((await operator.request("GET /api/people")).status).toBe(403);
  await operator.submit("/logout");
  expect((await operator.request("GET /api/people")).status).toBe(401);
  await operator.submit("/login", { name: "Dana", password: PASSWORD });
  await operator.send("/?key=operator");
  expect((await operator.request("GET /api/people")).status).toBe(200);
});

test("disabling ends a person's session, stream, tokens and waiting write at once, and for good", async () => {
  const { operator, addPerson, oauth, agentWith, ping, services } = await startPilotServer();
  const dana = addPerson("Dana", "sales");
  const { access_token, refresh_token, client_id } = await oauth.grant(dana);
  const { secret } = await dana.api("POST /api/account/connections");
  const { write_id } = await (await agentWith(access_token))("update_record", changePhone("03-5550100"));
  const stream = (await dana.send("/api/events")).text().catch(() => "cut off");

  for (const disabled of [true, false]) services.people.setDisabled(dana.id, disabled);
  expect(await stream).toBe("cut off");
  expect((await dana.request("GET /api/status")).status).toBe(401);
  for (const token of [access_token, secret]) expect((await ping(token)).status).toBe(401);
  const refreshed = await oauth.post("/oauth/token", { grant_type: "refresh_token", client_id, refresh_token });
  expect(refreshed.error).toBe("invalid_grant");
  expect(await operator.api("POST /api/writes/approve", { id: write_id })).toMatchObject({ status: "refused" });
});

test("a person is shown only the calls, writes and notes that their role may see, and the journal names both", async () => {
  const rows = { CUSTOMERS: [{ field: "AGENTCODE", op: "eq", value: "{{ person.rep }}" }] };
  const { addPerson, agentOf } = await startPilotServer({
    profile: { roles: { rep: { writes: "approve", rows, hidden_fields: ["EMAIL"] } } },
  });
  const rami = addPerson("Rami", "rep", { values: { rep: "103" } });
  const dana = addPerson("Dana", "rep", { values: { rep: "101" }, can: { approve: true } });
  const manager = addPerson("Michal", "sales", { can: { approve: true } });
  const clerk = addPerson("Yossi", "sales");
  const told = async (person) => (await person.api("GET /api/account")).abilities.map(({ en }) => en).join();
  expect(await told(rami)).toMatch(/only the rows where Sales Rep Number is 103.*after a person approves/);
  expect(await told(addPerson("New", "rep"))).toContain("reach no rows");
  const stream = await dana.send("/api/events");
  const [ramis, danas] = [await agentOf(rami), await agentOf(dana)];
  const { write_id } = await ramis("update_record", changePhone("03-5550100"));
  await ramis("request_change", { summary: "Raise the credit of Galil" });
  const own = await danas("update_record", changePhone("03-5550199", "10001"));
  expect(await readUntil(stream, "03-5550199")).not.toMatch(/Rami|Galil|03-5550100/);

  async function holders(person) {
    const lists = [
      (await person.api("GET /api/calls")).calls,
      (await person.api("GET /api/journal")).writes,
      (await person.api("GET /api/writes")).pending,
      (await person.api("GET /api/requests")).requests,
    ];
    return lists.map((list) => [...new Set(list.map(({ holder }) => holder))].sort().join());
  }
  expect(await holders(rami)).toEqual(["Rami", "Rami", "Rami", "Rami"]);
  expect(await holders(dana)).toEqual(["Dana", "Dana", "Dana", ""]);
  expect(await holders(manager)).toEqual(["Dana,Rami", "Dana,Rami", "Dana,Rami", "Rami"]);
  expect(await holders(clerk)).toEqual(["", "", "", ""]);
  expect((await clerk.api("GET /api/inbox", { also: [write_id] })).items).toEqual([]);
  expect(await (await dana.request("GET /api/journal/export")).text()).not.toContain("Rami");
  expect((await dana.request("GET /api/call", { id: 1 })).status).toBe(404);
  expect((await dana.request("POST /api/requests", { id: 1, handled: true })).status).toBe(404);
  expect((await dana.request("POST /api/writes/approve", { id: write_id })).ok).toBe(false);
  expect((await dana.api("POST /api/writes/approve", { id: own.write_id })).error.kind).toBe("not_allowed");

  await manager.api("POST /api/writes/approve", { id: write_id });
  const [written] = (await rami.api("GET /api/journal")).writes;
  expect(written).toMatchObject({ status: "written", holder: "Rami", decision: { by: "Michal" } });
  const call = await rami.api("GET /api/call", { id: 1 });
  expect(call).toMatchObject({ holder: "Rami", decision: { approved: true, by: "Michal" }, exchanges: [] });
  expect(
    JSON.stringify([written, call, (await rami.api("GET /api/form", { form: "CUSTOMERS" })).fields]),
  ).not.toContain('"EMAIL"');
  expect(JSON.stringify(await manager.api("GET /api/journal"))).toContain('"EMAIL"');
});
