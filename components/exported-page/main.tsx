import "./document.css";
import { I18nProvider } from "react-aria-components";
import { createRoot } from "react-dom/client";
import { IntlProvider } from "use-intl";
import { applyColors } from "@/components/shell/branding";
import { getLocale } from "@/lib/core/display/value";
import { CONTENT_ID, type PageContent } from "@/lib/features/export/page-content";
import { ExportedPage } from "./exported-page";

const content: PageContent = JSON.parse(document.getElementById(CONTENT_ID)?.textContent ?? "");
const { language, branding, messages } = content;
const { timeZone } = Intl.DateTimeFormat().resolvedOptions();

applyColors(branding);

createRoot(document.body.appendChild(document.createElement("div"))).render(
  <IntlProvider locale={language} messages={messages} timeZone={timeZone}>
    <I18nProvider locale={getLocale(language)}>
      <ExportedPage content={content} />
    </I18nProvider>
  </IntlProvider>,
);
