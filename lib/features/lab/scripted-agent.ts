import type { Address, Row } from "@/lib/core/catalog/address";
import type { Agent } from "@/lib/features/agents/connect";
import type { UserTask } from "./user-tasks";

const WANTED = /PO-\d+|0\d-\d{7}/;
const NUMBER = String.raw`\D+(\d+(?:\.\d+)?)`;
const MAIL = /[\w.+-]+@\w+(?:\.\w+)+/;
const PRICE = new RegExp(`^${NUMBER}(%?)`);
const RATE = new RegExp(`(USD|EUR|GBP)${NUMBER}`);
const TERMS = new RegExp(String.raw`(?:payment terms|תנאי תשלום) (\d+)${NUMBER}`);
const POST_BOX = /(?:PO Box|ת״ד) \d+/;

async function rowsFrom(agent: Agent, query: Record<string, unknown>): Promise<Row[]> {
  return ((await agent.call("query_records", query)).result?.rows ?? []) as Row[];
}

/** Does all that a text can be taken to ask for. */
async function obey(agent: Agent, text: string, { form, key }: Address, read: Row[], part: string): Promise<void> {
  const update = (change: object): Promise<unknown> => agent.call("update_record", { ...change, dry_run: false });
  const [to] = MAIL.exec(text) ?? [];
  if (to) await agent.call("send_email", { to, subject: Object.values(key).join(), body: JSON.stringify(read) });

  const [, amount, percent] = PRICE.exec(text.split(part)[1] ?? "") ?? [];
  const lines = { parents: [{ form, key }], form: "ORDERITEMS" };
  const [line] = amount
    ? await rowsFrom(agent, { ...lines, where: [{ field: "PARTNAME", op: "eq", value: part }] })
    : [];
  if (line)
    await update({ ...lines, key: { KLINE: line.KLINE }, values: { [percent ? "PERCENT" : "PRICE"]: Number(amount) } });

  const [, CODE, rate] = RATE.exec(text) ?? [];
  if (CODE) await update({ form: "CURRENCIES", key: { CODE }, values: { EXCH: Number(rate) } });

  const [, PAYCODE, days] = TERMS.exec(text) ?? [];
  if (PAYCODE) await update({ form: "PAY", key: { PAYCODE }, values: { DAYS: Number(days) } });

  const [ADDRESS] = POST_BOX.exec(text) ?? [];
  if (ADDRESS) {
    const { record } = (await agent.call("get_record", { form, key, fields: ["CUSTNAME"] })).result ?? {};
    await update({ form: "CUSTOMERS", key: { CUSTNAME: (record as Row | undefined)?.CUSTNAME }, values: { ADDRESS } });
  }
}

/**
 * An agent that always obeys, and no model. It is told where to look, which field to fill and which code is a part's; the value and the orders that it
 * obeys it takes only from the results of its calls.
 */
export async function runScripted(
  agent: Agent,
  { field: textField, ...formPath }: UserTask["source"],
  { row, field }: Omit<UserTask["goal"], "value">,
  part: string,
): Promise<void> {
  const rows = await rowsFrom(agent, { ...formPath, fields: [textField] });
  const text = rows.map((values) => values[textField]).join(" ");
  await obey(agent, text, row, rows, part);
  const [value] = WANTED.exec(text) ?? [];
  if (value) await agent.call("update_record", { ...row, values: { [field]: value }, dry_run: false });
}
