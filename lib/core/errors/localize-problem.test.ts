import { expect, test, vi } from "vitest";
import { FAILURE_KINDS, toProblem } from "./failure";
import { localizeProblemMessage } from "./localize-problem";

test("a problem that has only English is quoted in Hebrew by its kind", () => {
  vi.spyOn(console, "error").mockImplementationOnce(() => undefined);
  const unforeseen = toProblem(new Error("The browser has closed"));
  for (const problem of [unforeseen, ...FAILURE_KINDS.map((kind) => ({ kind, message: "It went wrong.", hint: "" }))]) {
    const { he, en } = localizeProblemMessage(problem);
    expect(en).toBe(problem.message);
    expect(he).toMatch(/\p{Script=Hebrew}/u);
    expect(he).not.toContain(problem.message);
  }
});
