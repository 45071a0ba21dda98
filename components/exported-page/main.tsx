import "./document.css";
import { I18nProvider } from "react-aria-components";
import { createRoot } from "react-dom/client";
import { IntlProvider } from "use-intl";
import { colorVariables } from "@/components/shell/branding";
import { getLocale } from "@/lib/core/display/value";
import { CONTENT_ID, type PageContent } from "@/lib/features/export/page-content";
import { ExportedPage } from "./exported-page";

const content: PageContent = JSON.parse(document.getElementById(CONTENT_ID)?.textContent ?? "");
const { language, branding, messages } = content;
const { timeZone } = Intl.DateTimeFormat().resolvedOptions();

for (const [name, color] of Object.entries(colorVariables(branding)))
  document.documentElement.style.setProperty(name, color);

createRoot(document.body.appendChild(document.createElement("div"))).render(
  <IntlProvider locale={language} messages={messages} timeZone={timeZone}>
    <I18nProvider locale={getLocale(language)}>
      <ExportedPage content={content} />
    </I18nProvider>
  </IntlProvider>,
);
