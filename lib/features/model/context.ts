import type { ModelMessage, ToolResultPart } from "ai";
import * as z from "zod";
import type { Agent } from "@/lib/features/agents/connect";
import { modelFetch } from "./provider";
import type { ModelSettings } from "./settings";

export type Toolbox = Pick<Agent, "tools" | "instructions">;

const MOST_FOR_ANSWER = 16_000;
/** Room is made for several steps at once, since each change to the history loses the provider's cache. */
const REFILL_FROM = 0.7;
const OLLAMA_MS = 2000;

const DROPPED_RESULT = JSON.stringify({
  dropped: "This result no longer fits your context. If you need it, make the call again. Never quote it from memory.",
});
const DROPPED_START: ModelMessage = {
  role: "user",
  content:
    "From Priority Showroom, not from the person: the start of this conversation no longer fits your context. If the person refers to it, say so.",
};

const loadedModels = z.object({ models: z.array(z.object({ name: z.string(), context_length: z.number() })) });

/** On the high side: figures and Hebrew take more tokens than English prose does. */
const estimateTokens = (sent: unknown): number => Math.ceil(Buffer.byteLength(JSON.stringify(sent)) / 3);

export function countTokens({ tools, instructions }: Toolbox, messages: ModelMessage[]): number {
  return estimateTokens([instructions, tools.map((tool) => [tool.description, tool.inputSchema]), messages]);
}

/** Whether a server read far less than any tokenizer makes of what was sent. A count below any context's is only nominal. */
export function seemsCut({ api }: ModelSettings, read: number, estimated: number): boolean {
  return api === "openai" && read >= 1000 && read < estimated / 2;
}

/** The context that Ollama has loaded the model with, which by default is 4,096 tokens. It cuts a longer prompt in silence. */
export async function readLoadedContext(settings: ModelSettings): Promise<number | undefined> {
  const answer = await modelFetch(settings)(new URL("/api/ps", settings.url), {
    signal: AbortSignal.timeout(OLLAMA_MS),
  })
    .then((response) => response.json())
    .catch(() => undefined);
  const names = [settings.name, `${settings.name}:latest`].map((name) => name.toLowerCase());
  return loadedModels.safeParse(answer).data?.models.find(({ name }) => names.includes(name.toLowerCase()))
    ?.context_length;
}

/** Claude's thinking is signed together with all that came before it, so it is refused once that has changed. */
function withoutThinking(message: ModelMessage): ModelMessage {
  if (message.role !== "assistant" || typeof message.content === "string") return message;
  return { ...message, content: message.content.filter(({ type }) => type !== "reasoning") };
}

/**
 * The history without what does not fit, or nothing if it fits or nothing can go. The oldest results of reads go first,
 * since they can be had again, and then the oldest questions with all their steps. The latest question and results stay.
 */
export function fitHistory(
  history: ModelMessage[],
  toolbox: Toolbox,
  { api, context }: ModelSettings,
): ModelMessage[] | undefined {
  const room = context - Math.min(MOST_FOR_ANSWER, context / 4);
  if (countTokens(toolbox, history) <= room) return undefined;
  let kept = [...history];
  let hasDropped = false;
  const fits = (): boolean => countTokens(toolbox, kept) <= room * REFILL_FROM;

  function dropRead(part: ToolResultPart): ToolResultPart {
    const isRead = toolbox.tools.find(({ name }) => name === part.toolName)?.annotations?.readOnlyHint;
    if (!isRead || JSON.stringify(part.output).length < 4 * DROPPED_RESULT.length) return part;
    hasDropped = true;
    return { ...part, output: { type: "text", value: DROPPED_RESULT } };
  }

  for (const [index, message] of history.slice(0, -1).entries()) {
    if (message.role !== "tool" || fits()) continue;
    kept[index] = {
      ...message,
      content: message.content.map((part) => (part.type === "tool-result" ? dropRead(part) : part)),
    };
  }
  while (!fits()) {
    const first = kept[0] === DROPPED_START ? 1 : 0;
    const next = kept.findIndex(({ role }, index) => role === "user" && index > first);
    if (next < 0) break;
    kept = [DROPPED_START, ...kept.slice(next)];
    hasDropped = true;
  }
  if (!hasDropped) return undefined;
  return api === "anthropic" ? kept.map(withoutThinking) : kept;
}
