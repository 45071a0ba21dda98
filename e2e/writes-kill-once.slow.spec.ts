import { startRelay } from "@/testing/relay";
import { SIMULATOR_LOGIN } from "./support/command";
import { expect, test } from "./support/test";

const TOKEN = "automation-token";
const isWrite = (method: string, path: string) => method === "POST" && path.endsWith("/ORDERS");

const STEPS = [
  // With no room for a tag, the orders like this one are read before it is sent.
  {
    name: "the last look",
    DETAILS: "x".repeat(24),
    when: (_: string, path: string) => path.includes("/ORDERS?"),
    delivered: false,
    shown: "refused",
    sent: 0,
  },
  { name: "the request", DETAILS: "on its way", when: isWrite, delivered: false, shown: "unknown", sent: 1 },
  { name: "the answer", DETAILS: "answered", when: isWrite, delivered: true, shown: "unknown", sent: 1 },
  {
    name: "the read-back",
    DETAILS: "read back",
    when: (_: string, path: string) => path.includes("/ORDERS("),
    delivered: false,
    shown: "unknown",
    sent: 1,
  },
];

for (const { name, DETAILS, shown, sent, ...stop } of STEPS) {
  test(`a kill during ${name} loses no entry, and the repeated call leaves one order`, async ({
    page,
    startApp,
    startErp,
    connectAgent,
  }) => {
    const relay = await startRelay((await startErp()).root);
    const app = await startApp({
      args: ["--url", relay.root, "--allow-writes"],
      env: { ...SIMULATOR_LOGIN, SHOWROOM_TOKEN_AUTOMATION: TOKEN },
    });
    const order = {
      form: "ORDERS",
      values: { CUSTNAME: "10023", DETAILS },
      subforms: { ORDERITEMS: [{ PARTNAME: "P-100", TQUANT: 1 }] },
      dry_run: false,
    };
    const holding = relay.hold(stop);
    (await connectAgent(app, { token: TOKEN })).call("create_record", order).catch(() => undefined);
    const held = await holding;
    await app.stop("SIGKILL");
    await app.restart();

    await app.open(page, "/journal?lang=en");
    await expect(page.locator("[data-write]")).toHaveAttribute("data-status", shown);
    expect(relay.writes).toHaveLength(sent);

    const agent = await connectAgent(app, { token: TOKEN });
    if (name === "the request") {
      expect((await agent.fail("create_record", order)).status).toBe("unknown");
      await held.release();
    }
    expect((await agent.call("create_record", order)).status).toBe("written");
    expect(relay.writes).toHaveLength(1);
    const where = [{ field: "DETAILS", op: "starts_with", value: DETAILS }];
    expect((await agent.call("count_records", { form: "ORDERS", where })).count).toBe(1);
    relay.close();
  });
}
