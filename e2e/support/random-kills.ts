import { EventEmitter, once } from "node:events";
import { writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import type { Write } from "@/lib/core/writes/write";
import { type Random, seeded } from "@/lib/simulator/erp/random";
import { startSimulator } from "@/lib/simulator/server/server";
import { column, entity, smallCompany } from "@/testing/small-company";
import type { App } from "./app";
import { SIMULATOR_LOGIN } from "./command";
import { expect, test } from "./test";

const TOKEN = "automation-token";
const AGENTS = 4;
const PROFILE = "version: 1\nroles: { automation: { budgets: { transactions: { per_day: 1000000 } } } }";
// A request that a kill stopped on its way is given up only after five minutes.
const LATER = "--import=data:text/javascript,{const{now}=Date;Date.now=()=>now()+360000}";

interface Task {
  /** Stands once in the ERP when the task is done. */
  mark: string;
  tool: string;
  input: Record<string, unknown>;
}

function ordersCompany() {
  const orders = entity("ORDERS", ["ORDNAME"], { ORDNAME: "text", REFERENCE: "text" }, ["ORDERITEMS", "ORDERSTEXT"]);
  orders.columns.push(column("DETAILS", "text", { maxLength: 24 }));
  const lines = entity("ORDERITEMS", ["KLINE"], { KLINE: "integer", PDES: "text" });
  const text = entity("ORDERSTEXT", [], { TEXT: "text", APPEND: "text", SIGNATURE: "text" });
  return smallCompany([orders, lines, text], { ORDERS: [] });
}

/** An order with a tag, one with no room for it, a line or a remark; each with a request id or without. */
function randomTask(random: Random, number: number, addOrder: () => string): Task {
  const mark = `mark${number}z`;
  const order = (more: object) => ({
    form: "ORDERS",
    values: { REFERENCE: mark, ...more },
    subforms: { ORDERITEMS: [{ PDES: "first" }, { PDES: "second" }] },
  });
  const under = (form: string, values: object) => ({
    parents: [{ form: "ORDERS", key: { ORDNAME: addOrder() } }],
    form,
    values,
  });
  const input = random.pick([
    () => order({}),
    () => order({ DETAILS: "x".repeat(24) }),
    () => under("ORDERITEMS", { PDES: mark }),
    () => under("ORDERSTEXT", { TEXT: mark }),
  ])();
  const id = random.chance(0.5) ? { request_id: mark } : {};
  return { mark, tool: "create_record", input: { ...input, ...id, dry_run: false } };
}

async function readJournal(app: App, get: (url: string) => Promise<{ json(): Promise<unknown> }>): Promise<Write[]> {
  await get(app.link());
  const all: Write[] = [];
  for (let hasOlder = true; hasOlder; ) {
    const input = encodeURIComponent(JSON.stringify({ before: all.at(-1)?.number }));
    const page = (await (await get(`${app.origin}/api/journal?input=${input}`)).json()) as {
      writes: Write[];
      hasOlder: boolean;
    };
    all.push(...page.writes);
    hasOlder = page.hasOlder;
  }
  return all;
}

/** Agents write without pause, and repeat each call until it is answered `written`. The seed picks tasks and delays. */
export function testRandomKills(kills: number, seed: number): void {
  test(`${kills} kills at random moments double and lose no write, and leave the journal true`, async ({
    startApp,
    connectAgent,
    request,
  }, info) => {
    test.setTimeout(120_000 + kills * 15_000);
    const company = ordersCompany();
    const simulator = await startSimulator({ company });
    const profile = info.outputPath("profile.yaml");
    writeFileSync(profile, PROFILE);
    const env = { ...SIMULATOR_LOGIN, SHOWROOM_TOKEN_AUTOMATION: TOKEN, PRIORITY_CALLS_PER_MINUTE: "100000" };
    const app = await startApp({ args: ["--url", simulator.root, "--allow-writes", "--profile", profile], env });
    const { client } = await connectAgent(app, { token: TOKEN });

    const orders = company.rows("ORDERS");
    const tasks: Task[] = [];
    const cutOff: Task[] = [];
    const unknown: Task[] = [];
    const answers = new Map<string, string>();
    const events = new EventEmitter();
    let repeats = 0;

    function newTask(): Task {
      const ORDNAME = `OLD-${tasks.length}-X`;
      const task = randomTask(seeded(`task ${seed}`, tasks.length), tasks.length, () => {
        orders.push({ values: { ORDNAME } });
        return ORDNAME;
      });
      tasks.push(task);
      return task;
    }

    async function attempt(task: Task, signal?: AbortSignal): Promise<string | undefined> {
      const answer = await client
        .callTool({ name: task.tool, arguments: task.input }, undefined, { signal })
        .catch(() => undefined);
      if (!answer) return undefined;
      const result = JSON.parse((answer.content as [{ text: string }])[0].text);
      expect(["written", "unknown"], JSON.stringify(result)).toContain(result.status);
      if (result.status === "written") answers.set(task.mark, result.write_id);
      if (result.warnings.join().includes("no new write was made")) repeats++;
      events.emit("answer");
      return result.status;
    }

    async function work(killed: AbortSignal): Promise<void> {
      while (!killed.aborted) {
        const task = cutOff.shift() ?? newTask();
        const status = await attempt(task, AbortSignal.any([killed]));
        if (status === "unknown") unknown.push(task);
        if (!status) return void cutOff.push(task);
      }
    }

    try {
      for (let round = 0; round < kills; round++) {
        const random = seeded(`kill ${seed}`, round);
        const killed = new AbortController();
        const working = Promise.all(Array.from({ length: AGENTS }, () => work(killed.signal)));
        for (let left = random.int(0, 8); left > 0; left--) await Promise.race([once(events, "answer"), working]);
        await sleep(random.int(0, 60));
        await app.stop("SIGKILL");
        killed.abort();
        await working;
        await app.restart(round === kills - 1 ? { env: { ...env, NODE_OPTIONS: LATER } } : undefined);
      }
      for (const task of [...cutOff, ...unknown]) expect(await attempt(task), task.mark).toBe("written");

      const marksIn = (data: unknown) => (JSON.stringify(data).match(/mark\d+z/g) ?? []).sort();
      const expected = tasks.map(({ mark }) => mark).sort();
      expect(marksIn(orders)).toEqual(expected);
      for (const { values, subforms } of orders)
        if (values.REFERENCE) expect(subforms?.ORDERITEMS_SUBFORM).toHaveLength(2);

      const journal = await readJournal(app, (url) => request.get(url, { maxRedirects: 0 }));
      const written = journal.filter(({ status }) => status === "written");
      expect(marksIn(written.map(({ values }) => values))).toEqual(expected);
      expect(written.map(({ id }) => id).sort()).toEqual([...answers.values()].sort());
      for (const { form, key, values } of written) {
        if (form !== "ORDERS") continue;
        expect(orders.find((row) => row.values.ORDNAME === key?.ORDNAME)?.values.REFERENCE).toBe(values.REFERENCE);
      }
      expect(journal.filter(({ status }) => !["written", "refused", "not_applied"].includes(status))).toEqual([]);
      console.log(
        `${tasks.length} writes, ${repeats} retries given an earlier write, ${journal.length - written.length} attempts that saved nothing`,
      );
    } finally {
      await simulator.close();
    }
  });
}
