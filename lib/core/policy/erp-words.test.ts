import { expect, test } from "vitest";
import { Failure, toProblem } from "@/lib/core/errors/failure";
import { parseRefusal } from "@/lib/core/odata/errors";
import { problemFor } from "./erp-words";
import { buildRoles } from "./roles";

const roles = buildRoles({ clerk: { hidden_fields: ["COST"] } });
const role = (name) => roles.get(name);
const said = "העלות היא 47.50";
const refusal = toProblem(Failure.from(toProblem(parseRefusal(400, JSON.stringify({ error: { message: said } })))));

test.each([refusal.message, `השורה לא נשמרה: ${said}`, `“${said}” was the answer.`, `Cut: ${said.slice(0, -1)}…`])(
  "Priority's words are withheld from a narrowed role, however they are quoted: %s",
  (message) => {
    expect(JSON.stringify(problemFor(role("clerk"), { ...refusal, message }))).not.toContain("47.5");
  },
);

test("our own words stay, and a role that sees everything hears Priority's too", () => {
  const message = `The order was saved with only 1 of its 2 lines. ${refusal.message}`;
  expect(problemFor(role("clerk"), { ...refusal, message }).message).toContain("only 1 of its 2 lines");
  expect(problemFor(role("reader"), refusal).message).toBe(`Priority answered: ${said}`);
});
