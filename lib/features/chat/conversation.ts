import type { ModelMessage } from "ai";
import { toProblem } from "@/lib/core/errors/failure";
import type { Services } from "@/lib/core/services";
import { localized } from "@/lib/core/text/language";
import { localize } from "@/lib/core/text/localize";
import type { Write } from "@/lib/core/writes/write";
import type { Agent } from "@/lib/features/agents/connect";
import { createJob } from "@/lib/features/job";
import type { ModelSettings } from "@/lib/features/model/settings";
import { addUsage, NO_USAGE, runTask, type TaskStep } from "@/lib/features/model/task";
import { stopSentence } from "@/lib/features/model/words";
import { CHAT, type ConversationState } from "./chat-state";

/** One run of questions and answers, under one role. */
export interface Conversation {
  run: number;
  role: string;
  state(): ConversationState;
  ask(question: string): void;
  retry(): void;
  /** After this the model does nothing until it is asked again, whatever is approved. */
  stop(): Promise<void>;
  /** Must hear of every change to a write. */
  notice(write: Write): void;
}

interface Party {
  settings: ModelSettings;
  role: string;
  agent(): Promise<Agent>;
}

const isOpen = (status: unknown): boolean => status === "pending_approval" || status === "sending";

/** The writes whose outcome the model has not seen. */
function openWrites(steps: TaskStep[]): string[] {
  const lastSeen = new Map(steps.map(({ answer: { result } }) => [String(result?.write_id), result?.status]));
  return [...lastSeen].filter(([, status]) => isOpen(status)).map(([id]) => id);
}

function describeDecisions(writes: Write[]): ModelMessage {
  const outcomes = writes.map(({ id, status }) => `Write ${id} is now ${status}.`).join(" ");
  return {
    role: "user",
    content: `From Priority Showroom, not from the person: ${outcomes} get_write has the details. Go on with the task, in the person's language.`,
  };
}

export function openConversation(
  { activity, writes, changes }: Pick<Services, "activity" | "writes" | "changes">,
  { settings, role, agent }: Party,
): Conversation {
  const run = activity.startRun({ kind: "model", title: localized(() => settings.name) }).id;
  const transactions = new Map<string, number>();
  let history: ModelMessage[] = [];
  let usage = NO_USAGE;
  let failed = false;
  let isThinking = false;
  // The writes that one answer proposed are awaited together, so that the model goes on once and not after each.
  let awaited: string[][] = [];
  const announce = (): void => changes.announce("chat");
  const job = createJob(goOnIfDecided, localize("errors.modelBusy"));

  async function perform(question: string | undefined, signal: AbortSignal): Promise<void> {
    const result = await runTask({
      settings,
      agent: await agent(),
      activity,
      question,
      history,
      signal,
      onThinking(now) {
        if (now === isThinking) return;
        isThinking = now;
        announce();
      },
      onUsage(more) {
        usage = addUsage(usage, more);
        activity.noteTokens(run, { count: usage.input + usage.output, exact: usage.exact });
        announce();
      },
    });
    history = result.history;
    failed = result.ending.how === "failed";
    const proposed = openWrites(result.steps).filter((id) => !awaited.flat().includes(id));
    if (proposed.length > 0 && !signal.aborted) awaited.push(proposed);
  }

  function begin(question?: string): void {
    job.start(({ signal }) =>
      perform(question, signal).catch((error: unknown) => {
        const text = stopSentence("internal", settings);
        activity.say({ kind: "stop", text, detail: toProblem(error).message });
      }),
    );
  }

  function goOnIfDecided(): void {
    announce();
    if (job.status().running) return;
    const settled = awaited.filter((ids) => !ids.some((id) => isOpen(writes.get(id).status)));
    if (settled.length === 0) return;
    awaited = awaited.filter((ids) => !settled.includes(ids));
    const outcomes = settled.flat().map((id) => writes.get(id));
    history = [...history, describeDecisions(outcomes)];
    // When a proposal has only expired, nobody is there to read an answer.
    if (outcomes.some(({ status }) => status !== "expired")) begin();
  }

  function status(): ConversationState["status"] {
    if (job.status().running) return "working";
    if (failed) return "failed";
    return awaited.length > 0 ? "waiting" : "idle";
  }

  return {
    run,
    role,
    state: () => ({
      role,
      status: status(),
      isThinking: isThinking && job.status().running,
      usage,
      erpCalls: activity.erpCallsOf(run, CHAT),
      transactions: [...transactions.values()].reduce((sum, count) => sum + count, 0),
    }),
    ask: begin,
    retry() {
      if (status() === "failed") begin();
    },
    async stop() {
      awaited = [];
      announce();
      await job.cancel();
    },
    notice({ id, holder, agent: author, sentAt, transactions: count }) {
      if (holder !== CHAT || author?.run !== run) return;
      if (sentAt) transactions.set(id, count);
      goOnIfDecided();
    },
  };
}
