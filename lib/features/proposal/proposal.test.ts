import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { NO_EDITS, withAdded, withTrimmed } from "@/lib/features/replay/edits";
import { buildTimeline } from "@/lib/features/replay/timeline";
import { profileOf } from "@/testing/profile";
import { OWN } from "@/testing/sales-reps";
import { startShowroom } from "@/testing/showroom";
import { NEW_ORDER, smallDemo } from "@/testing/writing";
import { chooseRuns } from "./choose-runs";
import { gatherFacts } from "./facts";
import { makeProposal } from "./make-proposal";
import { chooseSteps } from "./pictures";

const DOCTOR = { checkedAt: "2026-03-04T10:00:00Z", version: "25.1", findings: [] };
const NO_BROWSER = { CHROMIUM_PATH: "/nowhere/chromium", PRIORITY_TOKEN: "token-of-the-tenant" };

/** One run: a read, a count, and an order. */
async function start(profile = {}, options = {}) {
  const { services, connect } = await startShowroom(
    { company: smallDemo() },
    { profile: profileOf(profile), ...options },
  );
  const agent = await connect(services.tokens.make("Dana", "automation").secret);
  await agent.call("query_records", { form: "CUSTOMERS", limit: 3 });
  await agent.call("count_records", { form: "SUPPLIERS" });
  await agent.call("create_record", NEW_ORDER);
  async function write(language, runs = [services.replays.get("1")]) {
    const facts = await gatherFacts(services, runs, DOCTOR);
    const proposal = await makeProposal(facts, { language, env: NO_BROWSER, signal: AbortSignal.any([]) });
    const xml = strFromU8(unzipSync(Buffer.from(proposal.base64, "base64"))["word/document.xml"]);
    const text = xml.replaceAll("</w:p>", "\n").replace(/<[^>]+>/g, "");
    return { ...proposal, xml, text };
  }
  return { services, write };
}

test("it states the client's runs, roles and forms, and what is not known is a marked blank", async () => {
  const { write } = await start({
    company: { name: "Gal & <Sons>" },
    presenter: { name: "Dana Levi" },
    roles: {
      rep: { writes: "auto", approve_above: 5000, rows: { ORDERS: OWN } },
      sales: { hidden_forms: ["PORDERS"], hidden_fields: ["LOGPART.PARTDES"] },
    },
  });
  const { text, xml, name, blanks, warnings } = await write("en");
  expect(name).toBe("Pilot proposal - Gal & <Sons>.docx");
  expect(text).toContain("For: Gal &amp; &lt;Sons&gt;");
  expect(text).toContain("From: Dana Levi · [phone] · [email]");
  expect(text).toContain("Shown on a simulator: the figures are invented.");
  expect(text).toContain("Never sees: Purchase Orders, Part Description");
  expect(text).toMatch(/Only some rows of Sales Orders: .*own “rep”.*\nWrites documents up to 5,000 with no approval/);
  expect(text).toMatch(/CUSTOMERS\nWhat was shown\n\[to check\]/);
  expect(text).toMatch(/SALESINVOICEITEMS\nThe reports\n\[to check\]/);
  expect(text).toContain("their Priority has not been checked yet");
  expect(text).not.toContain("25.1");
  expect(text).toMatch(/What was shown comes to \S+ transactions?\./);
  expect(text).toContain("[a picture of the screen]");
  expect(warnings[0].en).toContain("CHROMIUM_PATH names /nowhere/chromium");
  expect(xml.match(/<w:highlight w:val="yellow"\/>(?:(?!<w:t ).)*<w:t [^>]*>\[/g)).toHaveLength(blanks);
});

test("on a tenant it states what the doctor found, and which forms are open", async () => {
  const { write } = await start(
    { forms: ["CUSTOMERS", "SUPPLIERS", "ORDERS", "LOGPART"] },
    { simulated: false, allowWrites: true },
  );
  const { text } = await write("en");
  expect(text).toContain("Priority’s version: 25.1");
  expect(text).toContain("It was checked on 4 March 2026.");
  expect(text).toMatch(/CUSTOMERS\nThe pilot\nOpen/);
  expect(text).not.toContain("SALESINVOICEITEMS");
});

test("in Hebrew every paragraph and table runs right to left, and Latin text is a run of its own", async () => {
  const { write } = await start({ presenter: { phone: "+972-50-1234567" } });
  const { xml, text } = await write("he");
  const count = (pattern) => xml.match(pattern).length;
  expect(count(/<w:bidi\/>/g)).toBe(count(/<w:p>/g));
  expect(count(/<w:bidiVisual\/>/g)).toBe(count(/<w:tbl>/g));
  expect(xml).toMatch(/<w:rtl w:val="false"\/><\/w:rPr><w:t [^>]*>\+972-50-1234567</);
  expect(text).not.toMatch(/\p{Bidi_Control}/u);
});

test("a trimmed step and a credential are left out, and so is a run with no step left", async () => {
  const { write, services } = await start();
  const run = services.replays.get("1");
  const [, count] = buildTimeline(run).steps;
  const question = { kind: "question", text: "Use token-of-the-tenant\u0000 please" };
  const edits = withAdded(withTrimmed(NO_EDITS, count.id, true), question, null);
  const { text } = await write("en", [{ ...run, edits }]);
  expect((await write("en")).text).toContain("SUPPLIERS\nWhat was shown");
  expect(text).toContain("Asked: “Use ••••• please”");
  expect(text).not.toContain("SUPPLIERS\nWhat was shown");
  expect(text).not.toContain("Counted");

  const trimmed = buildTimeline(run).steps.map(({ id }) => id);
  expect((await write("en", [{ ...run, edits: { ...NO_EDITS, trimmed } }])).text).toContain(
    "[what was shown in the meeting]",
  );
});

test("the last write gets the picture, or else the first read, and a story played twice is chosen once", async () => {
  const { services } = await start();
  const { steps } = buildTimeline(services.replays.get("1"));
  const pictured = (some) => chooseSteps(some).map(({ of }) => of.call.tool);
  expect(pictured(steps)).toEqual(["create_record"]);
  expect(pictured(steps.slice(0, 2))).toEqual(["query_records"]);

  const [run] = services.replays.page().runs;
  const other = { ...run, id: "2", opening: "Who owes us?" };
  expect(chooseRuns([{ ...run, id: "3" }, other, run])).toEqual(["2", "3"]);
});
