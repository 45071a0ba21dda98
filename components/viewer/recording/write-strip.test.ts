import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { IntlProvider } from "use-intl";
import { expect, test } from "vitest";
import { SourceContext } from "@/components/viewer/source";
import { messages } from "@/messages";
import { WriteStrip } from "./write-strip";

test.each([
  ["en", true, "script", "Approved by the scenario’s script"],
  ["en", true, "operator", "Approved by a person"],
  ["en", false, "script", "Declined by the scenario’s script"],
  ["he", true, "script", "באישור התרחיש"],
])("a replay in %s says who decided: %s, by the %s", (locale, approved, by, words) => {
  const write = {
    action: "update",
    values: {},
    subforms: [],
    status: approved ? "written" : "declined",
    decision: { approved, by },
  };
  const strip = createElement(WriteStrip, { call: { status: "done", touches: [] }, write });
  const viewer = createElement(SourceContext, { value: { useForm: () => undefined } }, strip);
  const page = createElement(IntlProvider, { locale, messages: messages[locale], timeZone: "UTC" }, viewer);
  expect(renderToStaticMarkup(page)).toContain(words);
});
