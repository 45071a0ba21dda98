import { onTestFinished } from "vitest";
import { readProfile } from "@/lib/core/policy/profile";
import type { ServiceOptions } from "@/lib/core/services";
import type { Intent } from "@/lib/core/writes/intent";
import { LOGIN } from "@/lib/simulator/server/gate";
import type { Quirks } from "@/lib/simulator/server/model/quirks";
import { startSimulator } from "@/lib/simulator/server/server";
import { createDemoCompany, SMALL } from "@/testing/demo-company";
import { isWrite, startRelay } from "./relay";
import { startShowroom } from "./showroom";

export const NEW_ORDER = {
  form: "ORDERS",
  values: { CUSTNAME: "10023" },
  subforms: { ORDERITEMS: [{ PARTNAME: "P-100", TQUANT: 2, PRICE: 15 }] },
  dry_run: false,
};

export const CUSTOMER = { form: "CUSTOMERS", key: { CUSTNAME: "10023" } };

export const smallDemo = () => createDemoCompany({ today: "2026-03-15", size: SMALL });

/** As `startWriting`, through a relay that can hold a request. */
export async function startRelayedWriting() {
  const simulator = await startSimulator({ company: smallDemo() });
  const relay = await startRelay(simulator.root);
  onTestFinished(async () => {
    relay.close();
    await simulator.close();
  });
  return { ...(await startWriting({}, { tenant: { root: relay.root, ...LOGIN } })), simulator, relay };
}

/** The demo company with its profile, an agent that needs approval and one that does not. */
export async function startWriting(quirks: Partial<Quirks> = {}, options: Partial<ServiceOptions> = {}) {
  const env = { SHOWROOM_TOKEN_SALES: "sales", SHOWROOM_TOKEN_AUTOMATION: "automation" };
  const profile = readProfile("demos/profiles/demo.yaml");
  const showroom = await startShowroom({ company: smallDemo(), quirks }, { profile, env, ...options });
  const { simulator, services } = showroom;

  /** Gives a write's result whatever its status, having checked that `isError` fits it. */
  async function writer(token: string) {
    const agent = await showroom.connect(token);
    async function write(name: string, args: object) {
      const {
        structuredContent: result,
        isError = false,
        content,
      } = await agent.client.callTool({ name, arguments: args });
      if (!result || isError === ["dry_run", "pending_approval", "sending", "written"].includes(result.status))
        throw new Error(`Not a write's result, or isError is wrongly ${isError}: ${content[0].text}`);
      return result;
    }
    return { ...agent, write };
  }

  return {
    ...showroom,
    writer,
    /** A person's write, as the screens make it. */
    async byHand(intent: Omit<Intent, "parents"> & Partial<Intent>, requestId?: string) {
      const requestOptions = { signal: new AbortController().signal, urgent: true };
      const { erp, screensRowCap: rowCap } = services;
      const queryContext = {
        erp,
        rowCap,
        requestOptions,
        catalog: await services.catalog.get(),
        cursors: services.getCursors("screens"),
      };
      const { write } = await services.writes.make({ intent: { parents: [], ...intent }, queryContext, requestId });
      services.writes.markAcknowledged(write);
      return write;
    },
    sales: await writer("sales"),
    auto: await writer("automation"),
    /** The writes that the ERP has received. */
    received: () => simulator.requests.filter(({ method, path }) => isWrite(method, path)),
    approve: (id: string) => services.writes.approve(id, new AbortController().signal),
  };
}
