import type { CallToolResult, Tool as Listing } from "@modelcontextprotocol/server";
import type { z } from "zod";
import type { CallStatus, Touch } from "@/lib/core/activity/call";
import type { Catalog } from "@/lib/core/catalog/catalog";
import type { FieldAccess } from "@/lib/core/catalog/field-access";
import type { ToolGroup } from "@/lib/core/policy/roles";
import type { Localized } from "@/lib/core/text/language";
import type { Localize, MessageValues } from "@/lib/core/text/localize";
import type { SummaryFormatter } from "@/mcp/words/words";
import type { Invocation } from "./invocation";
import type { ToolContext } from "./tool-context";

export interface ToolSpec<Input extends z.ZodObject, Output extends z.ZodObject, Key extends string> {
  name: string;
  title: string;
  access: "read" | "write";
  /** Which roles have it without naming it. By default `reading` if it reads, and `writing` if it writes. */
  group?: ToolGroup | "none";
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
  run(
    input: z.output<Input>,
    context: ToolContext & { localize: Localize<Key> },
  ): Promise<z.output<Output>> | z.output<Output>;
  /** The row that it would write, to be marked when the role has no such tool. Throws if the input names none. */
  aimsAt?(input: z.output<Input>, catalog: Catalog): Touch;
  /** Whether a result, though whole, tells of a failure. */
  isError?(output: z.output<Output>): boolean;
  /** Called once the result is on its way to a client that still waits for it. */
  onAnswered?(output: z.output<Output>, context: ToolContext): void;
  /** How the panel shows a call that returned. By default `done`. */
  status?(output: z.output<Output>): CallStatus;
  /** Its texts for people, as ICU messages. `ability` is its line on the Permissions page. */
  messages: { en: Record<Key | "ability", string>; he: Record<NoInfer<Key> | "ability", string> };
  /** The call in plain words; `output` is missing while it runs, and if it failed. `say` fills in `phase` by itself. */
  summarize(
    words: SummaryFormatter & { say(key: NoInfer<Key>, values?: MessageValues): string },
    input: z.output<Input>,
    output?: z.output<Output>,
  ): string;
}

export interface Tool {
  listing: Listing;
  group: ToolGroup | "none";
  ability: Localized;
  call(invocation: Invocation): Promise<CallToolResult>;
}
