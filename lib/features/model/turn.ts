import type { FinishReason, JSONSchema7, ModelMessage } from "ai";
import { countTokens, readLoadedContext, type Toolbox } from "./context";
import { loadProvider } from "./provider";
import { LEAST_CONTEXT } from "./providers";
import type { ModelSettings } from "./settings";
import { classifyTrouble, type Trouble, type TroubleKind } from "./trouble";

export interface TokenUsage {
  input: number;
  output: number;
  /** False if a request went uncounted: the server sent no figures, or its answer broke off. */
  exact: boolean;
}

export interface WantedCall {
  toolCallId: string;
  toolName: string;
  input: unknown;
}

/** One answer of the model's. Nothing of one that is not whole may be acted on. */
export type ModelTurn = { usage: TokenUsage } & ({ said: ModelMessage[]; calls: WantedCall[] } | { trouble: Trouble });

interface Asking {
  settings: ModelSettings;
  agent: Toolbox;
  messages: ModelMessage[];
  signal?: AbortSignal;
  onText?(piece: string): void;
}

const MANNER = `You are talking with a person who is not technical, in a narrow panel beside Priority's screens.
Answer in the language of their question, briefly, in Markdown, with tables of at most four columns and no links or images.
Take every figure from a tool's result. Write record numbers exactly as Priority gives them: they become links to the rows.
When a write is pending_approval, say so and end your turn. You will be told when the person has decided.`;

const UNFINISHED: Partial<Record<FinishReason, TroubleKind>> = {
  length: "tooLong",
  "content-filter": "filtered",
  error: "cut",
};

/** Every step sends the whole conversation again, and Anthropic charges far less for what it was asked to keep. */
function cached(messages: ModelMessage[]): ModelMessage[] {
  const providerOptions = { anthropic: { cacheControl: { type: "ephemeral" } } };
  return messages.map((message, index) => (index === messages.length - 1 ? { ...message, providerOptions } : message));
}

/** The tools are only described here, so the SDK runs none of them. */
export async function takeTurn({ settings, agent, messages, signal, onText }: Asking): Promise<ModelTurn> {
  const { jsonSchema, streamText } = await import("ai");
  // Unless it is told otherwise, OpenAI makes every argument required.
  const strict = settings.api === "responses" ? false : undefined;
  const answer = streamText({
    ...(await loadProvider(settings)),
    system: [agent.instructions, MANNER].join("\n\n"),
    messages: cached(messages),
    tools: Object.fromEntries(
      agent.tools.map(({ name, description, inputSchema }) => [
        name,
        { description, strict, inputSchema: jsonSchema(inputSchema as JSONSchema7) },
      ]),
    ),
    abortSignal: signal,
    includeRawChunks: true,
    // A room is waiting, and would rather be told than sit through the SDK's longer default.
    maxRetries: 1,
    // The default prints the error, with the whole request in it.
    onError: () => undefined,
  });

  const calls: WantedCall[] = [];
  let usage: TokenUsage = { input: 0, output: 0, exact: true };
  let unfinished: TroubleKind | undefined = "cut";
  let isOllama = false;
  try {
    for await (const part of answer.fullStream) {
      if (part.type === "error") throw part.error;
      if (part.type === "raw") isOllama ||= Object(part.rawValue).system_fingerprint === "fp_ollama";
      if (part.type === "start-step") usage.exact = false;
      if (part.type === "text-delta") onText?.(part.text);
      if (part.type === "tool-call") calls.push(part);
      if (part.type === "finish-step") {
        const { inputTokens, outputTokens } = part.usage;
        usage = { input: inputTokens ?? 0, output: outputTokens ?? 0, exact: outputTokens !== undefined };
        if (part.rawFinishReason || part.finishReason !== "other") unfinished = UNFINISHED[part.finishReason];
      }
    }
    const context = isOllama && (await readLoadedContext(settings));
    if (context && context < Math.max(LEAST_CONTEXT, countTokens(agent, messages)))
      return { usage, trouble: { kind: "contextFull", context } };
    if (unfinished) return { usage, trouble: { kind: unfinished } };
    if (calls.length === 0 && !(await answer.text).trim()) return { usage, trouble: { kind: "empty" } };
    return { usage, calls, said: (await answer.response).messages.filter(({ role }) => role === "assistant") };
  } catch (error) {
    return { usage, trouble: classifyTrouble(error, settings) };
  }
}
