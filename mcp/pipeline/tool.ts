import type { CallToolResult, Tool as Listing } from "@modelcontextprotocol/server";
import type { z } from "zod";
import type { CallStatus, Touch } from "@/lib/core/activity/call";
import type { Caller } from "@/lib/core/auth/clients";
import type { FieldAccess } from "@/lib/core/catalog/field-access";
import type { LoadedCatalog } from "@/lib/core/catalog/loader";
import type { Finding } from "@/lib/core/manifest/checks";
import type { QueryContext } from "@/lib/core/records/query-context";
import type { Services } from "@/lib/core/services";
import type { SummaryFormatter } from "@/mcp/words/words";
import type { MailGuard } from "./mail-guard";

/** What a tool works with during one call. */
export interface ToolContext {
  services: Services;
  caller: Caller;
  /** This call's id in the activity log. */
  call: number;
  /** Only what the caller's role may see. */
  catalog: LoadedCatalog;
  queryContext: QueryContext;
  /** Adds a sentence to the result's `warnings`. */
  warn(sentence: string): void;
  /** What the checks have found so far. One that is `stopped` withholds the result. */
  findings: Finding[];
  mail: MailGuard;
  /** Names rows for the panel and the grid. */
  touch(touch: Touch): void;
}

export interface ToolSpec<Input extends z.ZodObject, Output extends z.ZodObject> {
  name: string;
  title: string;
  access: "read" | "write";
  /** Whether a write replaces what was there, and does not only add. */
  overwrites?: boolean;
  /** Must be enough by itself: some clients drop the server's instructions. Never holds a tenant's text. */
  description: string;
  input: Input;
  /** Without `source`, `warnings` and `notice`, which every result has. */
  output: Output;
  /** Whether the result holds text from Priority. */
  quotesErp: boolean;
  /** Every form and field whose values the answer could tell of. The mail lock goes by it. Empty for a tool that reads no row. */
  fieldsRead(input: z.output<Input>, context: ToolContext): FieldAccess[];
  run(input: z.output<Input>, context: ToolContext): Promise<z.output<Output>> | z.output<Output>;
  /** Whether a result, though whole, tells of a failure. */
  isError?(output: z.output<Output>): boolean;
  /** Called once the result is on its way to a client that still waits for it. */
  onAnswered?(output: z.output<Output>, services: Services): void;
  /** How the panel shows a call that returned. By default `done`. */
  status?(output: z.output<Output>): CallStatus;
  /** The call in plain words; `output` is missing while it runs, and if it failed. */
  summarize(words: SummaryFormatter, input: z.output<Input>, output?: z.output<Output>): string;
}

/** One `tools/call`. */
export interface Invocation {
  services: Services;
  caller: Caller;
  arguments: Record<string, unknown>;
  signal: AbortSignal;
  onProgress(rowsRead: number): void;
}

export interface Tool {
  listing: Listing;
  call(invocation: Invocation): Promise<CallToolResult>;
}
