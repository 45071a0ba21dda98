import { expect, test } from "vitest";
import { render } from "./template";

test("a currency stays on the line of its number, and other spaces are tidied", () => {
  const scope = { amount: 1250, name: "גליל \n כלים" };
  const say = (template: string) => render(template, scope, "he", "text").replace(/\p{Cf}/gu, "");
  expect(say("{{ name }}: {{ amount | money: 'ILS' }}")).toBe("גליל כלים: 1,250\u00a0₪");
  expect(say(`{{ amount | money: 'ש"ח' }}`)).toBe('1,250\u00a0ש"ח');
});
