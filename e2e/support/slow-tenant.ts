import { startRelay } from "@/testing/relay";
import { launchApp } from "./app";
import { serveErp } from "./erp";

const ENV = { PRIORITY_USER: "apidemo", PRIORITY_PASSWORD: "123", PRIORITY_CALLS_PER_MINUTE: "6000" };
const HEADERS = { authorization: `Basic ${btoa("apidemo:123")}`, "content-type": "application/json" };

export type SlowTenant = Awaited<ReturnType<typeof startSlowTenant>>;

/** An app that may write to a simulator which takes `latencyMs` over every call. Tests reach its rows past the app. */
export async function startSlowTenant(latencyMs: number) {
  const simulator = await serveErp({ latencyMs, filterWithExpandCut: false }, 1);
  const relay = await startRelay(simulator.root);
  const app = await launchApp({ args: ["--url", relay.root, "--allow-writes"], env: ENV });

  async function ask(path: string, body?: object, method = body ? "POST" : "GET") {
    const init = { method, headers: HEADERS, body: body && JSON.stringify(body) };
    const response = await fetch(`${simulator.root}/${path}`, init);
    if (!response.ok) throw new Error(await response.text());
    return method === "DELETE" ? undefined : response.json();
  }

  return {
    app,
    relay,
    /** Makes a draft order with a line for each part, and gives its number. */
    async addOrder(values: object, parts = ["P-100"]): Promise<string> {
      const ORDERITEMS_SUBFORM = parts.map((PARTNAME) => ({ PARTNAME, TQUANT: 1 }));
      return (await ask("ORDERS", { CUSTNAME: "10023", ...values, ORDERITEMS_SUBFORM })).ORDNAME;
    },
    removeLine: (order: string, line: number) =>
      ask(`ORDERS('${order}')/ORDERITEMS_SUBFORM(${line})`, undefined, "DELETE"),
    /** With their lines, oldest first. */
    async orders(reference: string) {
      const { value } = await ask(`ORDERS?$filter=REFERENCE eq '${reference}'&$expand=ORDERITEMS_SUBFORM`);
      return value
        .toSorted((a, b) => a.ORD - b.ORD)
        .map(({ ORDNAME, CUSTNAME, DETAILS, BOOLCLOSED, ORDERITEMS_SUBFORM }) => ({
          name: ORDNAME,
          customer: CUSTNAME,
          details: DETAILS,
          closed: BOOLCLOSED === "Y",
          lines: ORDERITEMS_SUBFORM.map(({ PARTNAME, TQUANT }) => ({ part: PARTNAME, quantity: TQUANT })),
        }));
    },
    async stop() {
      await app.dispose();
      relay.close();
      await simulator.close();
    },
  };
}
