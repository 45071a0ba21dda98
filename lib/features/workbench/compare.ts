import type { Problem } from "@/lib/core/errors/failure";
import type { Services } from "@/lib/core/services";
import type { Agent } from "@/lib/features/agents/connect";
import { askNaively, type NaiveAnswer } from "./naive";
import type { WorkbenchQuestion } from "./questions";

export interface GuardedAnswer {
  tool: string;
  calls: { input: Record<string, unknown>; problem?: Problem }[];
  figure?: number;
  exact: boolean;
}

/** Of the naive answer. Only an exact answer of ours can show it to be `wrong`, or the `same`. */
export type ComparisonVerdict = "wrong" | "failed" | "same" | "undecided";

export interface AnswerComparison {
  about?: string;
  naive: NaiveAnswer;
  guarded: GuardedAnswer;
  verdict: ComparisonVerdict;
}

// A sum of binary fractions is a little off, which is not the fault on show.
const HALF_A_CENT = 0.005;

async function askGuarded(
  agent: Agent,
  { tool, inputs, figure }: WorkbenchQuestion,
  signal: AbortSignal,
): Promise<GuardedAnswer> {
  const calls: GuardedAnswer["calls"] = [];
  let last: Record<string, unknown> | undefined;
  for (const input of inputs) {
    const { result, problem } = await agent.call(tool, input, signal);
    calls.push({ input, problem });
    last = result;
  }
  return { tool, calls, figure: last && figure(last), exact: (last?.exact ?? last?.complete) === true };
}

function compareAnswers(naive: NaiveAnswer, { figure, exact }: GuardedAnswer): ComparisonVerdict {
  if (figure === undefined || !exact || naive.outcome === "unanswered") return "undecided";
  if (naive.figure === undefined) return "failed";
  return Math.abs(naive.figure - figure) < HALF_A_CENT ? "same" : "wrong";
}

export async function compare(
  services: Pick<Services, "erp" | "timeLimitMs">,
  agent: Agent,
  question: WorkbenchQuestion,
  signal: AbortSignal,
): Promise<AnswerComparison> {
  const naive = await askNaively(services, question, signal);
  const guarded = await askGuarded(agent, question, signal);
  return { about: question.about, naive, guarded, verdict: compareAnswers(naive, guarded) };
}
