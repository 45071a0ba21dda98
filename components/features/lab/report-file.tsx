import { renderToStaticMarkup } from "react-dom/server";
import { IntlProvider } from "use-intl";
import { DIRECTIONS, type Language } from "@/lib/core/text/language";
import type { LabReport } from "@/lib/features/lab/report";
import { messages } from "@/messages";
import { ReportView } from "./report";

const PAGE_STYLE =
  "body { max-inline-size: 58rem; margin: 2rem auto; padding-inline: 1rem; font-family: system-ui, Arial, sans-serif }";

/** One page that needs nothing else: no script, and no request. */
export function reportFile(report: LabReport, language: Language): string {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  return `<!doctype html>${renderToStaticMarkup(
    <html lang={language} dir={DIRECTIONS[language]}>
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{messages[language].lab.report.title}</title>
        <style>{PAGE_STYLE}</style>
      </head>
      <body>
        <IntlProvider locale={language} messages={messages[language]} timeZone={timeZone}>
          <ReportView report={report} />
        </IntlProvider>
      </body>
    </html>,
  )}`;
}
