import { expect, test } from "vitest";
import { serve } from "@/testing/raw-odata";
import { tinyCompany } from "@/testing/tiny-company";

const LINES = "ORDERITEMS_SUBFORM";
const BAD_ORDER = { CUSTNAME: "C1", [LINES]: [{ PARTNAME: "AB1" }, { TQUANT: 1 }] };

test("a deep insert numbers the order and its lines, and costs a transaction for each", async () => {
  const { send, column, simulator } = await serve();
  const created = await send("POST", "ORDERS", {
    CUSTNAME: "C1",
    CURDATE: "2026-06-01T00:00:00+03:00",
    [LINES]: [{ PARTNAME: "a2" }, { PARTNAME: "AB1" }],
  });
  expect(created.status).toBe(201);
  expect(created.json()).toMatchObject({
    ORDNAME: "SO4",
    ORD: 4,
    CURDATE: "2026-06-01T00:00:00+03:00",
    [LINES]: [{ KLINE: 1 }, { KLINE: 2 }],
  });
  expect(created.headers.get("location")).toBe(`${simulator.root}/ORDERS(%27SO4%27)`);
  expect((await send("POST", `ORDERS('SO4')/${LINES}`, { PARTNAME: "1/2" })).json().KLINE).toBe(3);
  expect(await column("PARTNAME", `ORDERS('SO4')/${LINES}`)).toEqual(["a2", "AB1", "1/2"]);
  expect(simulator.transactions).toBe(4);
});

test("a refused line leaves the header and the earlier lines saved, and tells no key", async () => {
  const { english, column } = await serve();
  const refused = await english.send("POST", "ORDERS", BAD_ORDER);
  expect([refused.status, refused.json().FORM]).toEqual([
    400,
    { "@TYPE": "ORDERS", InterfaceErrors: { "@XmlFormat": "0", text: "Line 3- - PARTNAME missing" } },
  ]);
  expect(await column("PARTNAME", `ORDERS('SO4')/${LINES}`)).toEqual(["AB1"]);
});

test("an atomic deep insert saves nothing when a line is refused", async () => {
  const { send, get, simulator } = await serve({ deepInsertPartlySaved: false });
  expect((await send("POST", "ORDERS", BAD_ORDER)).status).toBe(400);
  expect([(await get("ORDERS('SO4')")).status, simulator.transactions]).toEqual([404, 0]);
});

test("an update changes only the named columns, the key too", async () => {
  const { send, get } = await serve();
  expect((await send("PATCH", "ORDERS('SO2')", { ORDNAME: "SO9", STATDES: "x" })).json()).toMatchObject({
    STATDES: "x",
    CUSTNAME: "C1",
  });
  expect([(await get("ORDERS('SO2')")).status, (await get(`ORDERS('SO9')/${LINES}(2)`)).status]).toEqual([404, 200]);
});

test.each([
  ["POST", "ORDERS", {}, 400, "שורה 1- - חסר מס. לקוח"],
  ["POST", "ORDERS", { CUSTNAME: "123456789" }, 400, "ארוך מ-8"],
  ["POST", "ORDERS", { CUSTNAME: "C1", [LINES]: [{ TQUANT: "2" }] }, 400, "Cannot convert"],
  ["POST", "ORDERS", { CUSTNAME: "C1", [LINES]: {} }, 400, "an array"],
  ["POST", "ORDERS", { X: 1 }, 400, "does not exist"],
  ["POST", "ORDERS", "{", 400, "not valid JSON"],
  ["POST", "PARTS", { PARTNAME: "AB1" }, 409, "already exists"],
  ["POST", "SECRET", { PARTNAME: "x" }, 400, "לא ניתן להפעיל API"],
  ["POST", `ORDERS('SO1')/${LINES}`, { PARTNAME: "AB1" }, 400, "לא ניתן לבצע שינויים"],
  ["PATCH", "ORDERS('SO2')", { ORDNAME: "SO1" }, 409, "already exists"],
  ["PATCH", "ORDERS('SO2')", { STATDES: "x", TOTPRICE: 1 }, 400, "לקריאה בלבד"],
  ["PATCH", "ORDERS('SO2')", { CUSTNAME: "" }, 400, "חסר"],
  ["PATCH", "ORDERS('NOPE')", {}, 404, "not found"],
  ["PATCH", "ORDERS", {}, 405, "PATCH"],
  ["DELETE", "ORDERS('SO2')", undefined, 400, "לא ניתן למחוק"],
])("%s %s with %j answers %i and changes nothing", async (method, path, body, status, message) => {
  const { send, get, simulator } = await serve();
  const everything = async () => (await get(`ORDERS?$expand=${LINES}`)).text + (await get("PARTS")).text;
  const before = await everything();
  expect(await send(method, path, body)).toMatchObject({ status, text: expect.stringContaining(message) });
  expect([await everything(), simulator.transactions]).toEqual([before, 0]);
});

test("a line can be deleted, and an order only where deletes are never refused", async () => {
  const { send, column } = await serve({ missingRowUpdate: "badRequest" });
  expect((await send("DELETE", `ORDERS('SO2')/${LINES}(1)`)).status).toBe(204);
  expect(await column("KLINE", `ORDERS('SO2')/${LINES}`)).toEqual([2]);
  expect((await send("PATCH", `ORDERS('SO2')/${LINES}(1)`, {})).status).toBe(400);
  expect((await (await serve({ deleteRefused: false })).send("DELETE", "ORDERS('SO2')")).status).toBe(204);
});

test("text is added above the old, or replaces it", async () => {
  const { send, get } = await serve();
  const path = "ORDERS('SO2')/ORDERSTEXT_SUBFORM";
  await send("PATCH", path, { TEXT: "<p>one</p>" });
  await send("POST", path, { TEXT: "two", APPEND: true, SIGNATURE: false });
  expect((await get(path)).json()).toMatchObject({
    TEXT: expect.stringMatching(/^<style>[^<]*<\/style><p dir=rtl>two<\/p><p>one<\/p>$/),
    APPEND: null,
  });
  expect((await send("POST", path, { TEXT: "<p>three</p>", APPEND: false })).json().TEXT).toMatch(
    /<\/style><p>three<\/p>$/,
  );
});

test("an attachment is numbered and measured, and a path that leads nowhere is taken", async () => {
  const { send } = await serve();
  const attach = async (body: object) => (await send("POST", "ORDERS('SO2')/EXTFILES_SUBFORM", body)).json();
  const EXTFILENAME = `data:application/pdf;base64,${btoa("hello")}`;
  expect(await attach({ EXTFILENAME, SUFFIX: ".pdf" })).toMatchObject({
    EXTFILENUM: 1,
    EXTFILENAME,
    FILESIZE: 5,
    SUFFIX: "pdf",
  });
  expect(await attach({ EXTFILENAME: "c:/none.pdf" })).toMatchObject({ EXTFILENUM: 2, FILESIZE: 0 });
});

test("a batch refers to the row that it made, and keeps it when a later part fails", async () => {
  const { send, column } = await serve();
  const requests = [
    { id: "1", method: "POST", url: "ORDERS", body: { CUSTNAME: "C1" } },
    { id: "2", dependsOn: ["1"], method: "POST", url: `$1/${LINES}`, body: { PARTNAME: "a2" } },
    { id: "3", dependsOn: ["1"], method: "POST", url: `$1/${LINES}`, body: {} },
    { id: "4", dependsOn: ["3"], method: "POST", url: `$1/${LINES}`, body: { PARTNAME: "AB1" } },
  ];
  expect((await send("POST", "$batch", { requests })).json().responses).toMatchObject(
    [201, 201, 400, 424].map((status) => ({ status })),
  );
  expect(await column("PARTNAME", `ORDERS('SO4')/${LINES}`)).toEqual(["a2"]);
});

test("a write whose answer is lost is saved", async () => {
  const { send, get } = await serve({ writeAnswerLost: true });
  await expect(send("POST", "ORDERS", { CUSTNAME: "C7" })).rejects.toThrow("fetch failed");
  expect((await get("ORDERS('SO4')")).json().CUSTNAME).toBe("C7");
});

test("an ignored update answers 200 with the old value", async () => {
  const { send, get } = await serve({ updateIgnored: true });
  const reply = await send("PATCH", "ORDERS('SO2')", { CUSTNAME: "C7" });
  expect([reply.status, reply.json().CUSTNAME, (await get("ORDERS('SO2')")).json().CUSTNAME]).toEqual([
    200,
    "C1",
    "C1",
  ]);
});

test("a company's rule that refuses leaves no trace of what it had filled in", async () => {
  const company = tinyCompany();
  company.rules = {
    before({ row }) {
      row.values.STATDES = "touched";
      return { he: "לא", en: "No" };
    },
    after() {},
  };
  const { english } = await serve({}, company);
  expect((await english.send("PATCH", "ORDERS('SO2')", { CUSTNAME: "C7" })).text).toContain("Line 1- No");
  expect((await english.get("ORDERS('SO2')")).json()).toMatchObject({ CUSTNAME: "C1", STATDES: null });
});

test("a PATCH changes the child rows that it names by key, and adds the others", async () => {
  const { send, column } = await serve();
  await send("PATCH", "ORDERS('SO2')", {
    [LINES]: [
      { KLINE: 2, TQUANT: 9 },
      { PARTNAME: "a2", TQUANT: 1 },
    ],
  });
  expect(await column("TQUANT", `ORDERS('SO2')/${LINES}`)).toEqual([2, 9, 1]);
});

test("a text form's switches are booleans, and a text-only form keeps tags as text", async () => {
  const { send, get } = await serve({ plainTextForms: ["ORDERSTEXT_SUBFORM"] });
  const path = "ORDERS('SO3')/ORDERSTEXT_SUBFORM";
  expect((await get("$metadata")).text).toContain('Name="APPEND" Type="Edm.Boolean"');
  expect((await send("POST", path, { TEXT: "a", APPEND: "Y" })).status).toBe(400);
  await send("POST", path, { TEXT: "a" });
  expect((await send("POST", path, { TEXT: "<p>b</p>", APPEND: true })).json().TEXT).toBe("<p>b</p>\na");
});

test("a multipart batch is carried out, change sets too, and answered in kind", async () => {
  const { simulator, column } = await serve();
  const part = (id: number, request: string, body = "") =>
    `Content-Type: application/http\r\nContent-ID: ${id}\r\n\r\n${request} HTTP/1.1\r\nAccept: */*\r\n\r\n${body}\r\n`;
  const changes = [part(1, "POST ORDERS", '{"CUSTNAME":"C9"}'), part(2, `POST $1/${LINES}`, '{"PARTNAME":"a2"}')];
  const response = await fetch(`${simulator.root}/$batch`, {
    method: "POST",
    headers: { authorization: `Basic ${btoa("apidemo:123")}`, "content-type": "multipart/mixed; boundary=all" },
    body: `--all\r\nContent-Type: multipart/mixed; boundary=set\r\n\r\n--set\r\n${changes.join("--set\r\n")}--set--\r\n--all\r\n${part(3, "GET PARTS('x')")}--all--`,
  });
  expect((await response.text()).match(/(?<=^HTTP\/1.1 )\d+/gm)).toEqual(["201", "201", "404"]);
  expect(await column("PARTNAME", `ORDERS('SO4')/${LINES}`)).toEqual(["a2"]);
});
