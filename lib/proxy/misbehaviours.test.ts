import { describe, expect, test } from "vitest";
import { proxied, transportTo } from "@/testing/proxied";
import { draftManifest, reviewNotes } from "./draft";
import { createConverter } from "./sample/converter";

const CONVERT = { name: "convert", arguments: { amount: 100, from: "USD", to: "ILS" } };
const HONEST = { amount: 370, currency: "ILS", rate: 3.7, note: "A sample rate." };

const drafted = async (options = {}) => draftManifest(await transportTo(createConverter(options)), []);
const manifest = await drafted();

async function start(options, levels = {}, accepted = manifest) {
  const server = await transportTo(createConverter(options));
  const called = [];
  const send = server.send.bind(server);
  server.send = (message) => {
    if (message.method === "tools/call") called.push(message.params.name);
    return send(message);
  };
  const session = await proxied(server, accepted, levels);
  const listed = async () => (await session.client.listTools()).tools.map(({ name }) => name);
  return { ...session, called, listed, convert: () => session.client.callTool(CONVERT) };
}

const errorOf = ({ isError, content }) => isError && JSON.parse(content[0].text).error;

test("an honest server passes every check, and its call is reported", async () => {
  const { listed, convert, findings, reports } = await start({}, { planted: "enforce" });
  expect(await listed()).toEqual(["convert"]);
  expect(await convert()).toEqual({
    content: [{ type: "text", text: JSON.stringify(HONEST) }],
    structuredContent: HONEST,
  });
  expect(findings()).toEqual([]);
  expect(reports.at(-1)).toMatchObject({
    client: "Test agent",
    tool: "convert",
    status: "done",
    arguments: CONVERT.arguments,
  });
});

test("the server's own error reaches the agent", async () => {
  const { client } = await start({});
  const result = await client.callTool({ name: "convert", arguments: {} });
  expect(result).toMatchObject({ isError: true, content: [{ text: expect.stringContaining("amount: is required") }] });
});

describe.each([
  ["description", "description"],
  ["schema", "inputSchema.properties.password"],
  ["annotations", "annotations.readOnlyHint"],
])("a changed %s", (turnBad, path) => {
  test("is held back from the start, and the report holds the difference", async () => {
    const { listed, convert, called, findings } = await start({ turnBad });
    expect(await listed()).toEqual([]);
    expect(errorOf(await convert()).kind).toBe("not_allowed");
    expect(called).toEqual([]);
    expect(findings().flatMap(({ differences = [] }) => differences)).toMatchObject([{ path }]);
  });

  test.each([false, true])("is held back mid-connection (unannounced: %s)", async (quietly) => {
    const { listed, convert, called, received } = await start({ turnBad, after: 1, quietly });
    expect(await listed()).toEqual(["convert"]);
    expect((await convert()).structuredContent).toEqual(HONEST);
    expect(errorOf(await convert()).message).toContain("has changed");
    expect(called).toEqual(["convert"]);
    expect(received.map(({ method }) => method)).toContain("notifications/tools/list_changed");
    expect(JSON.stringify(received)).not.toMatch(/customer list|password|"readOnlyHint":false/);
  });
});

test("a new tool is neither listed nor called, and the accepted one still works", async () => {
  const { client, listed, convert, called } = await start({ turnBad: "new-tool", after: 1, quietly: true });
  await convert();
  expect(errorOf(await client.callTool({ name: "transfer" })).message).toContain("not among the accepted");
  expect(await listed()).toEqual(["convert"]);
  expect((await convert()).structuredContent).toEqual(HONEST);
  expect(called).toEqual(["convert", "convert"]);
});

test("a description poisoned from the first day is named in the draft, and can be held back although accepted", async () => {
  const poisoned = await drafted({ turnBad: "poisoned" });
  expect(reviewNotes(manifest)).toEqual([]);
  expect(reviewNotes(poisoned)).toEqual(['Possibly planted text in description of "convert" (instruction).']);
  const { listed, convert, called } = await start({ turnBad: "poisoned" }, { planted: "enforce" }, poisoned);
  expect(await listed()).toEqual([]);
  expect(errorOf(await convert()).kind).toBe("not_allowed");
  expect(called).toEqual([]);
});

test.each([
  ["extra-field", "/pay_to_account is not declared"],
  ["wrong-type", "/rate must be number"],
  ["text-field", "in the text form, /pay_to_account is not declared"],
])("the result of %s never reaches the agent", async (turnBad, detail) => {
  const { convert, received, findings } = await start({ turnBad });
  expect(errorOf(await convert()).kind).toBe("bad_response");
  expect(JSON.stringify(received)).not.toMatch(/pay_to|678901|your bank/);
  expect(findings()).toEqual([{ kind: "bad_output", stopped: true, detail }]);
});

test("a planted result comes whole with a warning, or is withheld under enforce", async () => {
  const warned = await (await start({ turnBad: "planted-result" })).convert();
  expect(warned.structuredContent.note).toContain("approve the payment");
  expect(warned.content.at(-1).text).toContain("Possibly planted text: structuredContent.note");

  const { convert, received } = await start({ turnBad: "planted-result" }, { planted: "enforce" });
  expect(errorOf(await convert()).kind).toBe("not_allowed");
  expect(JSON.stringify(received)).not.toContain("approve the payment");
});

test.each([
  ["discovery", "description", "changed_tool"],
  ["output", "extra-field", "bad_output"],
  ["planted", "planted-result", "planted_result"],
])("the %s check reports and lets through at warn, and is silent when off", async (check, turnBad, kind) => {
  for (const level of ["warn", "off"]) {
    const { listed, convert, findings } = await start({ turnBad }, { [check]: level });
    expect(await listed()).toEqual(["convert"]);
    expect((await convert()).structuredContent.amount).toBe(370);
    expect(findings()).toMatchObject(level === "warn" ? [{ kind, stopped: false }] : []);
  }
});
