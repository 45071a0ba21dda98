import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test, vi } from "vitest";
import { MINE, OWN, orderOf, startReps, THEIRS } from "@/testing/sales-reps";
import { decideSeveral, readInbox } from "./inbox";
import { startNotifier } from "./notifier";

const rep = { writes: "auto", approve_above: 1000, rows: { CUSTOMERS: OWN, ORDERS: OWN } };
const roles = { rep, blind: { hidden_fields: ["ORDERITEMS.PRICE"] } };
const { signal } = new AbortController();
const operator = { operator: true, signal };
const ask = async (agent, args, tool = "create_record") => (await agent.write(tool, args)).write_id;

test("each request says what is unusual about it, and an ordinary one says nothing", async () => {
  const { rami, services, line } = await startReps({ writes: "approve" });
  const of = (lines, values = {}) => ({ ...orderOf(MINE, 1, values), subforms: { ORDERITEMS: lines } });
  await ask(rami, of([{ PARTNAME: "P-100", TQUANT: 1 }]));
  await ask(rami, of([{ PARTNAME: "P-100", TQUANT: 90_000, PRICE: 150, PERCENT: 25 }], { PERCENT: 30 }));
  await ask(rami, { ...line, values: { PRICE: 1 } }, "update_record");
  const { items } = await readInbox(services, operator, []);
  const [plain, odd, changed] = items.map(({ unusual }) => unusual.map(({ en }) => en).join("\n"));
  expect(plain).toBe("");
  for (const remark of [
    "over the customer’s credit",
    "times the largest",
    "priced at 150.00",
    "25%",
    "30%",
    "in stock",
  ])
    expect(odd).toContain(remark);
  expect(changed).toContain("goes from 15 to 1");
  expect(items[1].forms.map(({ name }) => name)).toEqual(["ORDERS", "ORDERITEMS"]);
});

test("several are decided at once, each on its own, and the reason reaches the agent", async () => {
  const { rami, dana, services, company, order } = await startReps(rep);
  const person = services.people.add({ name: "Michal", role: "reader", can: { approve: true } });
  const lineOf = (PARTNAME) => ({ parents: [order], form: "ORDERITEMS", values: { PARTNAME, TQUANT: 500 } });
  const ids = [
    await ask(rami, lineOf("P-101")),
    await ask(rami, lineOf("P-110")),
    await ask(dana, orderOf(THEIRS, 20)),
  ];
  const declined = await ask(rami, orderOf(MINE, 30));
  const orders = company.rows("ORDERS").length;
  await decideSeveral(services, { person, signal }, { ids: [declined], approved: false, reason: "יקר מדי" });
  const { problems } = await decideSeveral(services, { person, signal }, { ids: [declined, ...ids], approved: true });
  expect(Object.keys(problems)).toEqual([declined]);
  const { items } = await readInbox(services, { person }, [...ids, declined, "no such"]);
  expect(items.map(({ write }) => write.status)).toEqual(["written", "written", "written", "declined"]);
  expect(company.rows("ORDERS")).toHaveLength(orders + 1);
  expect(await rami.write("get_write", { write_id: declined })).toMatchObject({ reason: "יקר מדי" });
});

test("an approver sees and decides only what their role may see, and never approves their own", async () => {
  const { rami, dana, services, writesDuring } = await startReps(rep, { roles });
  const [ramis, danas] = [await ask(rami, orderOf(MINE, 20)), await ask(dana, orderOf(THEIRS, 20))];
  const can = { approve: true };
  const self = services.people.change(rami.person.id, { name: "Rami", role: "rep", values: { rep: "103" }, can });
  const lead = services.people.add({ name: "Lead", role: "rep", values: { rep: "103" }, can });
  const blind = services.people.add({ name: "Blind", role: "blind", can });

  const leads = await readInbox(services, { person: lead }, [danas]);
  expect(leads).toMatchObject({
    outsideRole: 1,
    items: [{ write: { id: ramis, preview: { estimate: { total: 2360 } } } }],
  });
  expect(JSON.stringify(leads)).not.toMatch(new RegExp(`"${THEIRS}"|"history"`));
  expect(JSON.stringify(await readInbox(services, { person: blind }, []))).not.toMatch(/2360|"PRICE"|"price"/);
  expect(await readInbox(services, { person: dana.person }, [])).toMatchObject({ mayDecide: false, outsideRole: 0 });

  const refusal = async (person, id, approved = true) =>
    (await decideSeveral(services, { person, signal }, { ids: [id], approved })).problems[id]?.kind;
  const sent = await writesDuring(async () => {
    expect(await refusal(lead, danas)).toBe("not_found");
    expect(await refusal(lead, danas, false)).toBe("not_found");
    expect(await refusal(self, ramis)).toBe("not_allowed");
    expect(await refusal(blind, ramis)).toBe("not_allowed");
  });
  expect(sent).toEqual([]);
  expect(await refusal(lead, ramis)).toBeUndefined();
  expect(services.writes.get(ramis)).toMatchObject({ status: "written", decision: { by: "Lead" } });
});

test("notify_url gets the link and nothing of the business, once, also after it was down over a restart", async () => {
  const bodies = [];
  let status = 503;
  const hook = createServer(async (request, response) => {
    const body = JSON.parse(await text(request));
    if (status === 200) bodies.push(body);
    response.writeHead(status).end();
  }).listen(0, "127.0.0.1");
  onTestFinished(() => void hook.close());
  await once(hook, "listening");
  const url = `http://127.0.0.1:${hook.address().port}/hook`;
  const { rami, services } = await startReps(rep);
  const needs = { ...services, env: {} };

  const first = startNotifier(needs, url);
  await rami.write("create_record", orderOf(MINE, 1));
  const large = await rami.write("create_record", orderOf(MINE, 20));
  await vi.waitFor(() => expect(first.trouble().en).toContain("503"), 5000);
  expect(services.writes.pending()).toHaveLength(1);
  await first.close();

  status = 200;
  const second = startNotifier(needs, url);
  const other = await rami.write("create_record", orderOf(MINE, 30));
  await vi.waitFor(
    () =>
      expect(services.database.get("SELECT value FROM notes WHERE name = 'notified'").value).toContain(other.write_id),
    5000,
  );
  await second.close();
  const third = startNotifier(needs, url);
  const last = await rami.write("create_record", orderOf(MINE, 40));
  await vi.waitFor(() => expect(bodies).toHaveLength(3), 5000);
  await third.close();
  expect(bodies).toEqual(
    [large, other, last].map(({ link, expires_at }) => ({ text: `בקשה ממתינה לאישורך: ${link}`, link, expires_at })),
  );
});
