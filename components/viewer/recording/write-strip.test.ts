import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { IntlProvider } from "use-intl";
import { expect, test, vi } from "vitest";
import { messages } from "@/messages";
import { WriteStrip } from "./write-strip";

vi.mock("@/components/viewer/values/write-values", () => ({ WriteValues: () => null }));

test.each([
  ["en", true, "script", "Approved by the scenario’s script"],
  ["en", true, "operator", "Approved by a person"],
  ["en", false, "script", "Declined by the scenario’s script"],
  ["he", true, "script", "באישור התסריט"],
])("a replay in %s says who decided: %s, by the %s", (locale, approved, by, words) => {
  const write = { action: "update", status: approved ? "written" : "declined", decision: { approved, by } };
  const strip = createElement(WriteStrip, { call: { status: "done", touches: [] }, write });
  const page = createElement(IntlProvider, { locale, messages: messages[locale], timeZone: "UTC" }, strip);
  expect(renderToStaticMarkup(page)).toContain(words);
});
