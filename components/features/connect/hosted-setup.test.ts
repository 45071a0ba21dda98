import { QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { IntlProvider } from "use-intl";
import { expect, test } from "vitest";
import { messages } from "@/messages";
import { HOSTED_CLIENTS } from "./client-settings";
import { HostedSetup } from "./hosted-setup";

function render(locale, client, mcpUrl) {
  const onError = (error) => expect.fail(error.message);
  const setup = createElement(HostedSetup, { client, mcpUrl, token: "secret" });
  const steps = createElement(QueryClientProvider, { client: new QueryClient() }, setup);
  return renderToStaticMarkup(
    createElement(IntlProvider, { locale, messages: messages[locale], timeZone: "UTC", onError }, steps),
  );
}

test.each(HOSTED_CLIENTS)("%s gets both addresses, and is told how to make a local one public", (client) => {
  for (const locale of ["en", "he"]) {
    expect(render(locale, client, "http://127.0.0.1:3000/api/mcp")).toContain("--public-url");
    const shared = render(locale, client, "https://demo.example/api/mcp");
    expect(shared).not.toContain("--public-url");
    expect(shared).toMatch(/>https:\/\/demo\.example\/api\/mcp<.*>https:\/\/demo\.example\/api\/mcp\/secret</s);
  }
});
