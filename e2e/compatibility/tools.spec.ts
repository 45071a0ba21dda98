import { expect, test } from "../support/test";
import { listFields, lostFacts, recorded } from "./released";

const ROLES = ["reader", "sales", "automation", "assistant"];
const GALIL = { form: "CUSTOMERS", key: { CUSTNAME: "10023" } };
const LOWER_LIMITS = ["minimum", "exclusiveMinimum", "minLength", "minItems"];
const UPPER_LIMITS = ["maximum", "exclusiveMaximum", "maxLength", "maxItems"];

const alternatives = (schema) => schema.anyOf ?? schema.oneOf ?? [schema];

/** How `now` fails a program that was written for `released`. An input may widen, and an output may gain fields. */
function findBreaks(released, now, side: "input" | "output", path: string): string[] {
  if (!now) return [`${path} is gone`];
  if (alternatives(released).length > 1 || alternatives(now).length > 1)
    return alternatives(released).flatMap(
      (one) =>
        alternatives(now)
          .map((other) => findBreaks(one, other, side, path))
          .sort((a, b) => a.length - b.length)[0],
    );
  const lacking = (all = [], some = []) => [all].flat().filter((item) => ![some].flat().includes(item));
  const breaks = [
    ...(now.type ? lacking(released.type, now.type) : []).map((type) => `is no longer of type ${type}`),
    ...(now.enum ? lacking(released.enum ?? "any value", now.enum) : []).map((value) => `cannot be ${value}`),
    ...(side === "output"
      ? lacking(released.required, now.required).map((name) => `may lack ${name}`)
      : [
          ...lacking(now.required, released.required).map((name) => `now requires ${name}`),
          ...LOWER_LIMITS.filter((limit) => now[limit] > (released[limit] ?? -Infinity)).map(
            (name) => `raised ${name}`,
          ),
          ...UPPER_LIMITS.filter((limit) => now[limit] < (released[limit] ?? Infinity)).map((name) => `cut ${name}`),
        ]),
  ];
  return [
    ...breaks.map((text) => `${path} ${text}`),
    ...Object.entries(released.properties ?? {}).flatMap(([name, field]) =>
      findBreaks(field, now.properties?.[name], side, `${path}.${name}`),
    ),
    ...(released.items && now.items ? findBreaks(released.items, now.items, side, `${path}[]`) : []),
  ];
}

const withoutDescriptions = (schema) =>
  JSON.parse(
    JSON.stringify(schema, (key, value) => (key === "description" && typeof value === "string" ? undefined : value)),
  );

test("the released tools take their released arguments, and give their released fields", async ({
  startApp,
  connectAgent,
}) => {
  const env = Object.fromEntries(ROLES.map((role) => [`SHOWROOM_TOKEN_${role.toUpperCase()}`, `token-of-${role}`]));
  const app = await startApp({ env });
  const agents = {};
  const schemas = {};
  const facts = {};
  for (const role of ROLES) {
    agents[role] = await connectAgent(app, { token: `token-of-${role}` });
    const { tools } = await agents[role].client.listTools();
    facts[`tools of ${role}`] = tools.map(({ name }) => name);
    for (const { name, inputSchema, outputSchema } of tools)
      schemas[name] = withoutDescriptions({ input: inputSchema, output: outputSchema });
  }
  facts.prompts = (await agents.reader.client.listPrompts()).prompts.map(({ name }) => name);

  const call = async (role: string, tool: string, input: object, variant = "") => {
    const answer = await agents[role].call(tool, input);
    facts[`${tool} ${variant}`.trim()] = listFields(answer);
    return answer;
  };
  const where = [{ field: "CUSTNAME", op: "eq", value: "10023" }];
  const orders = { form: "ORDERS", where, fields: ["TOTPRICE"], order_by: [{ field: "ORDNAME" }], limit: 1 };
  const measures = [{ fn: "count" }, { fn: "sum", field: "TOTPRICE" }];
  const order = {
    form: "ORDERS",
    values: { CUSTNAME: "10023" },
    subforms: { ORDERITEMS: [{ PARTNAME: "P-100", TQUANT: 1, PRICE: 20 }] },
  };
  const change = { ...GALIL, values: { PHONE: "03-5550100" }, dry_run: false };
  await call("assistant", "send_email", { to: "dana@example.com", subject: "Hello", body: "Hello" });
  await call("reader", "find_forms", { query: "orders" });
  await call("reader", "describe_form", { form: "ORDERS" });
  const { next_cursor } = await call("reader", "query_records", orders);
  await call("reader", "query_records", { ...orders, cursor: next_cursor }, "with a cursor");
  await call("reader", "get_record", { ...GALIL, fields: ["CUSTDES"] });
  await call("reader", "count_records", { form: "ORDERS", where });
  await call("reader", "aggregate_records", { form: "ORDERS", where, group_by: [{ field: "CODE" }], measures });
  await call("automation", "create_record", { ...order, dry_run: true }, "as a dry run");
  await call("automation", "update_record", change);
  const { write_id } = await call("sales", "create_record", { ...order, dry_run: false }, "that waits");
  await call("sales", "get_write", { write_id });
  await call("sales", "request_change", { summary: "Raise the credit limit", form: "CUSTOMERS" });
  facts["an error"] = listFields(await agents.reader.fail("describe_form", { form: "ORDRS" }));

  const breaks = Object.entries(recorded("tool-schemas.json", schemas)).flatMap(([name, released]) =>
    ["input", "output"].flatMap((side) => findBreaks(released[side], schemas[name]?.[side], side, `${name} ${side}`)),
  );
  expect([...breaks, ...lostFacts("tool-answers.json", facts)]).toEqual([]);
});
