import { expect, test } from "vitest";
import { DEFAULT_PROFILE } from "@/lib/core/policy/profile";
import { startGuarded } from "@/testing/guarded-company";

const MISTAKES = [
  [
    "count_records",
    { form: "ORDERS", where: [{ field: "CUSTNAM", op: "eq", value: "1" }] },
    "ORDERS has no field CUSTNAM.",
  ],
  ["get_record", { form: "ORDERS", key: { A: "1" } }, "The key of ORDERS is {ORDNAME}, but {A} was given."],
  ["get_record", { form: "ORDERS", key: { ORDNAME: "it's {x}" } }, `ORDERS has no row {"ORDNAME":"it's {x}"}.`],
  ["count_records", {}, "form: is required."],
  ["send_email", {}, "The role reader has no tool send_email."],
];

test("an agent gets an error only in English, and the log keeps its Hebrew for the screens", async () => {
  const { agentIn, services } = await startGuarded(DEFAULT_PROFILE);
  const { client } = await agentIn("reader");
  for (const [name, input, message] of MISTAKES) {
    const { content } = await client.callTool({ name, arguments: input });
    expect(JSON.parse(content[0].text).error).toEqual({ kind: expect.any(String), message, hint: expect.any(String) });
    const { he } = services.activity.page().calls.at(-1).problem.localizedMessage;
    // Names and values that the agent gave stand between isolates.
    expect(he.replace(/\u2068.*?\u2069/g, "")).toMatch(/^[^a-z]+$/);
  }
});
