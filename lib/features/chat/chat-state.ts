import * as z from "zod";
import type { SettingsFault } from "@/lib/features/model/settings";
import type { TokenUsage } from "@/lib/features/model/turn";

/** Whom the log and the journal name for the chat's calls. */
export const CHAT = "chat";

const MAX_QUESTION = 20_000;

export const chatCommand = z.discriminatedUnion("action", [
  z.strictObject({ action: z.literal("ask"), role: z.string(), question: z.string().trim().min(1).max(MAX_QUESTION) }),
  z.strictObject({ action: z.enum(["retry", "stop", "clear"]) }),
]);

export type ChatCommand = z.output<typeof chatCommand>;

export interface ConversationState {
  role: string;
  /** `waiting` is for a person's approval, and `failed` can be tried again. */
  status: "working" | "waiting" | "failed" | "idle";
  /** It is working, and has said nothing since its last step. */
  isThinking: boolean;
  usage: TokenUsage;
  erpCalls: number;
  /** Of the writes that were sent. */
  transactions: number;
}

export interface LiveChat {
  state: "set";
  model: string;
  host: string;
  roles: string[];
  conversation?: ConversationState;
}

/** What any viewer of the screens may know. */
export type ChatState = { state: "off" } | { state: "wrong"; fault: SettingsFault } | LiveChat;
