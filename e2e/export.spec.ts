import { readFileSync } from "node:fs";
import { asOperator, operate, send } from "./support/api";
import { runCommand } from "./support/command";
import { expect, test } from "./support/test";

const TOKEN = "a-token-of-the-sales-role";
const PASSWORD = "correct horse battery";

test("a page holds no trimmed step, masked value or credential, and stays under 2 MB", async ({
  startApp,
  connectAgent,
}) => {
  const app = await startApp({ env: { SHOWROOM_TOKEN_SALES: TOKEN, SHOWROOM_PASSWORD: PASSWORD } });
  const agent = await connectAgent(app, { token: TOKEN });
  const { rows } = await agent.call("query_records", { form: "ORDERS", fields: ["CDES", "TOTPRICE"], limit: 3 });
  const vendors = await agent.call("query_records", { form: "SUPPLIERS", fields: ["SUPDES"], limit: 3 });
  const key = { ORDNAME: rows[0].ORDNAME };
  await agent.call("update_record", {
    form: "CUSTOMERS",
    key: { CUSTNAME: "10023" },
    values: { ADDRESS: "Trimmed Street" },
    dry_run: false,
  });
  await agent.call("get_record", { form: "ORDERS", key });
  const [{ id }] = (await operate(app, "GET /api/replays", {})).runs;
  const { calls } = await operate(app, "GET /api/replay", { id });
  const pasted = `${rows[0].CDES} owes ${rows[0].TOTPRICE.toLocaleString("en")}. </script> ${TOKEN} ${PASSWORD} ${app.link()}`;
  const added = ["An aside", pasted].map((text, at) => ({ id: at + 1, kind: "reply", text, after: null }));
  const edit = (trimmed: string[]) =>
    operate(app, "POST /api/replay/edits", { id, edits: { trimmed, added, longestWait: 3 } });
  const order = (masks: string[], of = [{ run: id }]) => ({ of, language: "en", masks });
  // As JSON spells it inside the page.
  const spell = (value: unknown) => JSON.stringify(String(value)).slice(1, -1);
  const values = [
    ...rows.flatMap(({ CDES, TOTPRICE }) => [CDES, TOTPRICE]),
    ...vendors.rows.map(({ SUPDES }) => SUPDES),
  ];
  const hidden = [...values, rows[0].TOTPRICE.toLocaleString("en"), "Trimmed Street", "An aside"].map(spell);

  await edit([]);
  const whole = (await operate(app, "POST /api/export", order([]))).html;
  for (const value of hidden) expect(whole).toContain(value);

  await edit([`call-${calls[1].id}`, `call-${calls[2].id}`, "added-1"]);
  const { html } = await operate(app, "POST /api/export", order(["cdes", "TOTPRICE"]));
  const file = test.info().outputPath("page.html");
  const command = await runCommand(
    ["export", id, "--out", file, "--mask", "CDES,TOTPRICE", "--data-dir", app.dataDir],
    {
      SHOWROOM_TOKEN_SALES: TOKEN,
      SHOWROOM_PASSWORD: PASSWORD,
    },
  );
  expect(command.code, command.stderr).toBe(0);
  for (const page of [html, readFileSync(file, "utf8")]) {
    expect(page).toContain(key.ORDNAME);
    expect(page.match(/<\/script>/g)).toHaveLength(2);
    const secrets = [TOKEN, PASSWORD, new URL(app.link()).searchParams.get("key")];
    expect([...hidden, ...secrets].filter((value) => page.includes(value))).toEqual([]);
  }

  const misspelt = await send(app, "POST /api/export", order(["CDESS"]), asOperator(app));
  expect((await misspelt.json()).error).toMatchObject({ kind: "unknown_field" });

  await agent.call("query_records", { form: "ORDERS", limit: 150 });
  const large = await operate(app, "POST /api/export", order([], Array(25).fill({ run: id })));
  expect(large.mostRows).toBeLessThan(150);
  expect(Buffer.byteLength(large.html)).toBeLessThan(2_000_000);
});
