import type { ModelMessage, ToolResultPart } from "ai";
import type { Said } from "@/lib/core/activity/conversation";
import type { ActivityLog } from "@/lib/core/activity/log";
import { type Problem, toProblem, withoutScreenText } from "@/lib/core/errors/failure";
import { localize } from "@/lib/core/text/localize";
import type { Agent, ToolAnswer } from "@/lib/features/agents/connect";
import { countTokens, fitHistory, seemsCut } from "./context";
import { LEAST_CONTEXT } from "./providers";
import { openReply } from "./reply";
import { MAX_STEPS, type ModelSettings } from "./settings";
import type { Trouble } from "./trouble";
import { type TokenUsage, takeTurn, type WantedCall } from "./turn";
import { describeTrouble, stopSentence } from "./words";

export interface TaskStep {
  tool: string;
  input: unknown;
  answer: ToolAnswer;
}

export type Ending = { how: "finished" | "stopped" | "outOfSteps" } | { how: "failed"; trouble: Trouble };

export interface Task {
  settings: ModelSettings;
  agent: Agent;
  /** The question, the replies and why it stopped go to the current run of this log. */
  activity: ActivityLog;
  /** Without one, the model goes on from `history`. */
  question?: string;
  history?: ModelMessage[];
  signal?: AbortSignal;
  onUsage?(ofOneRequest: TokenUsage): void;
  /** Whether a request is under way that has brought no word yet. */
  onThinking?(isThinking: boolean): void;
}

export interface TaskResult {
  ending: Ending;
  steps: TaskStep[];
  usage: TokenUsage;
  /** The model's last words. */
  reply: string;
  /** The conversation so far. However the task ended, another can go on from it. */
  history: ModelMessage[];
}

export const NO_USAGE: TokenUsage = { input: 0, output: 0, exact: true };

export function addUsage(a: TokenUsage, b: TokenUsage): TokenUsage {
  return { input: a.input + b.input, output: a.output + b.output, exact: a.exact && b.exact };
}

// biome-ignore lint/plugin: only the model reads it
const NOT_AN_OBJECT: Problem = {
  kind: "invalid_input",
  message: "The arguments are not one JSON object.",
  hint: "Call again with valid JSON.",
};

// biome-ignore lint/plugin: only the model reads it
const NOT_MADE: Problem = {
  kind: "cancelled",
  message: "The task was stopped before this call was made.",
  hint: "Make it again only if the person asks you to go on.",
};

const unanswered = (problem: Problem): ToolAnswer => ({
  isError: true,
  text: JSON.stringify({ error: withoutScreenText(problem) }),
  problem,
});

/** A tool that the role lacks is called too, so that it is the server that refuses it, logs it and charges for it. */
async function make({ toolName, input }: WantedCall, { agent, signal }: Task): Promise<ToolAnswer> {
  if (!input || typeof input !== "object" || Array.isArray(input)) return unanswered(NOT_AN_OBJECT);
  // Cancelling would not stop a write, only hide how it went.
  const reads = agent.tools.find(({ name }) => name === toolName)?.annotations?.readOnlyHint;
  return agent
    .call(toolName, { ...input }, reads ? signal : undefined)
    .catch((error: unknown) => unanswered(toProblem(error)));
}

export function resultPart(
  { toolCallId, toolName }: WantedCall,
  { isError, text }: Pick<ToolAnswer, "isError" | "text">,
): ToolResultPart {
  return { type: "tool-result", toolCallId, toolName, output: { type: isError ? "error-text" : "text", value: text } };
}

function whyUnfinished(ending: Ending, settings: ModelSettings): Said | undefined {
  if (ending.how === "finished") return undefined;
  if (ending.how !== "failed") return { kind: "stop", text: stopSentence(ending.how, settings) };
  return { kind: "stop", text: describeTrouble(ending.trouble, settings), detail: ending.trouble.said };
}

/** Lets the model work on one question until it answers or is stopped. A failure of the model's is an ending, not an error. */
export async function runTask(task: Task): Promise<TaskResult> {
  const { settings, agent, activity, question, signal } = task;
  const run = activity.run().id;
  let history = [...(task.history ?? [])];
  let context = settings.context;
  const noted = new Set<string>();
  const steps: TaskStep[] = [];
  let usage = NO_USAGE;
  let reply = "";

  function noteOnce(note: "dropped" | "readLess"): void {
    if (!noted.has(note) && activity.run().id === run) activity.say({ kind: "note", text: localize(`chat.${note}`) });
    noted.add(note);
  }

  /** Gives whether anything was dropped. */
  function makeRoom(): boolean {
    const fitted = context >= LEAST_CONTEXT && fitHistory(history, agent, { ...settings, context });
    if (!fitted) return false;
    history = fitted;
    noteOnce("dropped");
    return true;
  }

  async function advance(): Promise<Ending | undefined> {
    makeRoom();
    const { add, end } = openReply(activity);
    function onText(piece: string): void {
      task.onThinking?.(false);
      add(piece);
    }
    task.onThinking?.(true);
    const turn = await takeTurn({ settings, agent, messages: history, signal, onText });
    task.onThinking?.(false);
    reply = end("trouble" in turn ? "stopped" : undefined);
    usage = addUsage(usage, turn.usage);
    task.onUsage?.(turn.usage);
    if ("trouble" in turn) {
      if (!signal?.aborted) {
        const { trouble } = turn;
        if (trouble.kind !== "contextFull") return { how: "failed", trouble };
        context = trouble.context ?? Math.max(LEAST_CONTEXT, countTokens(agent, history));
        return makeRoom() ? undefined : { how: "failed", trouble };
      }
      if (reply) history.push({ role: "assistant", content: reply });
      return { how: "stopped" };
    }
    if (seemsCut(settings, turn.usage.input, countTokens(agent, history))) noteOnce("readLess");
    history.push(...turn.said);
    if (turn.calls.length === 0) return { how: "finished" };

    const overBudget = steps.length + turn.calls.length > MAX_STEPS;
    const content: ToolResultPart[] = [];
    for (const call of turn.calls) {
      const answer = signal?.aborted || steps.length === MAX_STEPS ? undefined : await make(call, task);
      if (answer) steps.push({ tool: call.toolName, input: call.input, answer });
      content.push(resultPart(call, answer ?? unanswered(NOT_MADE)));
    }
    history.push({ role: "tool", content });
    if (signal?.aborted) return { how: "stopped" };
    return overBudget ? { how: "outOfSteps" } : undefined;
  }

  if (question) {
    activity.say({ kind: "question", text: question });
    history.push({ role: "user", content: question });
  }
  let ending: Ending | undefined;
  while (!ending) ending = await advance();
  const why = whyUnfinished(ending, settings);
  if (why && activity.run().id === run) activity.say(why);
  return { ending, steps, usage, reply, history };
}
