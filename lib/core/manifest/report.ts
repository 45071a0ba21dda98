import * as z from "zod";
import { FINDING_KINDS } from "./checks";

const finding = z.strictObject({
  kind: z.enum(FINDING_KINDS),
  stopped: z.boolean(),
  detail: z.string().optional(),
  differences: z
    .array(z.strictObject({ path: z.string(), accepted: z.string().optional(), offered: z.string().optional() }))
    .optional(),
});

/** What the proxy tells the panel: of a connection, of a tool that it saw listed, of a call, or of the server itself. */
export const reportSchema = z.strictObject({
  event: z.enum(["connected", "listed", "called", "reached"]),
  client: z.string(),
  tool: z.string(),
  status: z.enum(["running", "done", "refused", "failed", "interrupted"]),
  findings: z.array(finding),
  arguments: z.unknown().optional(),
  /** As the agent got it. */
  result: z.unknown().optional(),
  ms: z.number().optional(),
});

export type ProxyReport = z.output<typeof reportSchema>;

/** Starts a report, and gives the way to change it. */
export type Reporter = (report: ProxyReport) => (change: Partial<ProxyReport>) => void;
