import fc from "fast-check";
import { convert } from "html-to-text";
import { expect, test } from "vitest";
import { isHtml } from "@/lib/core/catalog/content";
import { profileOf } from "@/testing/profile";
import { sample } from "@/testing/sample";
import { startWriting } from "@/testing/writing";

async function startOrder(quirks = {}, options = {}) {
  const writing = await startWriting(quirks, options);
  const { key } = await writing.byHand({ form: "ORDERS", values: { CUSTNAME: "10023" } });
  return { ...writing, parents: [{ form: "ORDERS", key }] };
}

let made = 0;
const ZONES = { israel: "Asia/Jerusalem", utc: "UTC", pacific: "America/Los_Angeles" };

test.each(Object.values(ZONES))(
  "a day is written as midnight in %s, and stays that day in any zone",
  async (timezone) => {
    const tenant = fc.record({
      dateComparison: fc.constantFrom("instant", "digits"),
      daysKeepMinutes: fc.boolean(),
      day: fc.constantFrom("2026-03-27", "2026-07-01", "2026-11-01", "2026-12-31"),
    });
    for (const dateOffset of ZONES.israel === timezone ? Object.keys(ZONES) : ["pacific"]) {
      const { byHand, simulator } = await startWriting({ dateOffset }, { profile: profileOf({ timezone }) });
      const isOwnZone = ZONES[dateOffset] === timezone;
      await fc.assert(
        fc.asyncProperty(tenant, async ({ day, ...quirks }) => {
          Object.assign(simulator.quirks, quirks);
          const { record, differences } = await byHand({
            form: "CUSTOMERS",
            values: { CUSTDES: `New ${++made}`, CREATEDDATE: day },
          });
          const isMidnight = record.CREATEDDATE.startsWith(`${day}T00:00:00`);
          expect(record.CREATEDDATE.slice(0, 10)).toBe(day);
          expect(isMidnight).toBe(isOwnZone || !quirks.daysKeepMinutes);
          expect(differences.map(({ field }) => field)).toEqual(isMidnight ? [] : ["CREATEDDATE"]);
        }),
        { seed: 7, numRuns: sample(6, 2) },
      );
    }
  },
);

test("a single row is added or changed by what is there, whichever tool was called", async () => {
  const { auto, parents, received, simulator } = await startOrder();
  const address = { parents, form: "SHIPTO2", values: { ADDRESS: "הנמל 4" } };
  await auto.write("update_record", { ...address, key: {}, values: { ADDRESS: "הים 1" }, dry_run: false });
  expect(received().at(-1).method).toBe("POST");
  expect((await auto.write("create_record", { ...address, dry_run: true })).request.method).toBe("PATCH");
  expect(await auto.write("create_record", { ...address, dry_run: false })).toMatchObject({ status: "written" });
  const { path, method, body } = received().at(-1);
  expect(method).toBe("PATCH");
  const headers = { authorization: `Basic ${btoa("apidemo:123")}` };
  expect((await fetch(new URL(path, simulator.root), { method: "POST", headers, body })).status).toBe(409);
});

test("plain text keeps its lines and its signs on a form of HTML", async () => {
  const { auto, parents, received } = await startOrder();
  const values = { TEXT: "שורה ראשונה\n5 < 7 & <x>" };
  const written = await auto.write("create_record", { parents, form: "ORDERSTEXT", values, dry_run: false });
  expect([written.status, written.differences]).toEqual(["written", undefined]);
  expect(JSON.parse(received().at(-1).body).TEXT).toMatch(/^<p dir=rtl>שורה ראשונה<\/p><p .*>5 &lt; 7 &amp; &lt;x&gt;/);
});

test("a text-only form gets no tags, and where it was empty and took some, that is said", async () => {
  const { byHand, parents } = await startOrder({ plainTextForms: ["ORDERSTEXT_SUBFORM"] });
  const add = (TEXT, APPEND = true) => byHand({ parents, form: "ORDERSTEXT", values: { TEXT, APPEND } });
  await add("one");
  await add("two\nthree");
  expect((await add("<p>four</p><p>five &amp; six</p>")).record.TEXT).toBe("four\nfive & six\ntwo\nthree\none");
  await add("", false);
  expect((await add("a\nb")).differences).toMatchObject([{ field: "TEXT", stored: expect.stringContaining("<p") }]);
});

test("any lines that are added to a remark, or set in a single row, read back as they were written", async () => {
  const { byHand, parents, simulator } = await startOrder();
  const line = fc
    .string({ unit: fc.constantFrom(..."aש1<>&;\"'"), minLength: 1, maxLength: 6 })
    .map((text) => `x${text}`);
  const drawn = fc.record({
    lines: fc.array(line, { minLength: 1, maxLength: 3 }),
    isPlain: fc.boolean(),
    conflicts: fc.boolean(),
  });
  await fc.assert(
    fc.asyncProperty(drawn, async ({ lines, isPlain, conflicts }) => {
      fc.pre(!isHtml(lines.join("\n")));
      simulator.quirks.plainTextForms = isPlain ? ["ORDERSTEXT_SUBFORM"] : [];
      simulator.quirks.singleRowPostConflicts = conflicts;
      const remark = (values) => byHand({ parents, form: "ORDERSTEXT", values });
      await remark({ TEXT: "", APPEND: false });
      await remark({ TEXT: "old" });
      const { record, differences } = await remark({ TEXT: lines.join("\n") });
      const shown = isPlain ? record.TEXT : convert(record.TEXT);
      expect([shown.split(/\n+/), differences]).toEqual([[...lines, "old"], undefined]);
      const address = await byHand({ parents, form: "SHIPTO2", values: { ADDRESS: lines[0] } });
      expect(address.record.ADDRESS).toBe(lines[0]);
    }),
    { seed: 7, numRuns: sample(12, 4) },
  );
});
