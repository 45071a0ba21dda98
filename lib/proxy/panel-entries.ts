import * as z from "zod";
import type { ActivityLog } from "@/lib/core/activity/log";
import { type ProxyReport, type Reporter, reportSchema } from "@/lib/core/manifest/report";
import type { Localized } from "@/lib/core/text/language";
import { localize } from "@/lib/core/text/localize";
import { quoteValue } from "@/mcp/words/words";

export const batchSchema = z.strictObject({
  server: z.string(),
  /** `call` is the id that an earlier batch was given for the same report. */
  reports: z.array(reportSchema.extend({ call: z.int().optional() })),
});

export type Batch = z.output<typeof batchSchema>;

function summarizeReport(server: string, { event, status, tool }: ProxyReport): Localized {
  return localize(`verification.events.${event}`, { status, server: quoteValue(server), tool: quoteValue(tool) });
}

/** Enters what a proxy reports in the activity log, and gives each report's id there. */
export function logReports(activity: ActivityLog, { server, reports }: Batch): number[] {
  return reports.map((report) => {
    const { call: id, event, client, tool, arguments: args, ...change } = report;
    const sentence = summarizeReport(server, report);
    const earlier = id === undefined ? undefined : activity.detail(id);
    const call =
      earlier?.server === server
        ? earlier
        : activity.begin({
            server,
            tool: tool || event,
            client,
            holder: server,
            role: "proxy",
            sentence,
            arguments: args,
          });
    return activity.update(call, { ...change, sentence }).id;
  });
}

/** For a proxy in the app's own process. */
export function reportTo(activity: ActivityLog, server: string): Reporter {
  return (first) => {
    const entry: Batch["reports"][number] = { ...first };
    function update(change: Partial<ProxyReport>): void {
      [entry.call] = logReports(activity, { server, reports: [Object.assign(entry, change)] });
    }
    update({});
    return update;
  };
}
