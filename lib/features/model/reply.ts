import type { Entry } from "@/lib/core/activity/conversation";
import type { Entries } from "@/lib/core/activity/entries";

export interface StreamedReply {
  add(piece: string): void;
  /** Gives all that was said. */
  end(state?: "stopped"): string;
}

// Each change stores the whole reply and sends it to every screen.
const GATHER_MS = 60;

/** A reply that grows in the log. One that never has a word leaves no entry. */
export function openReply(entries: Entries): StreamedReply {
  let text = "";
  let entry: Entry | undefined;
  let timer: NodeJS.Timeout | undefined;

  function show(state?: "streaming" | "stopped"): void {
    clearTimeout(timer);
    timer = undefined;
    if (entry) entries.amend(entry, { kind: "reply", text, state });
  }

  return {
    add(piece) {
      text += piece;
      if (entry) timer ??= setTimeout(show, GATHER_MS, "streaming");
      else if (text.trim()) entry = entries.say({ kind: "reply", text, state: "streaming" });
    },
    end(state) {
      show(state);
      return text.trim();
    },
  };
}
