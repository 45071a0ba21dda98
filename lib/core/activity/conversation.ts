import type { Language, Localized } from "@/lib/core/text/language";
import type { Call } from "./call";

/** A person or a model speaks one language, and a script speaks both. */
export type Text = string | Localized;

export interface Side {
  label: Text;
  value: Text;
  note?: Text;
  tone: "neutral" | "wrong" | "right";
}

/** A reply is Markdown. A caption shows over the screen until the next one or the run's end; an empty one clears it. */
export type Said =
  | { kind: "question"; text: Text }
  | { kind: "reply"; text: Text; state?: "streaming" | "stopped" }
  | { kind: "caption"; text: Text }
  /** Why a model's work ended unfinished. `detail` is its server's own words. */
  | { kind: "stop"; text: Text; detail?: string }
  /** What the app tells the person about a model's work, which goes on. */
  | { kind: "note"; text: Text }
  | { kind: "comparison"; sides: Side[] };

/** Where an entry stands among the calls. */
export interface LogPosition {
  run: number;
  /** The id of the call that it follows. */
  after: number;
}

/** What was said in a run, around its calls. */
export type Entry = Said &
  LogPosition & {
    id: number;
    revision: number;
    at: string;
    /** Put in by the presenter afterwards, and not seen by the server when it happened. */
    added: boolean;
  };

export function textIn(text: Text, language: Language): string {
  return typeof text === "string" ? text : text[language];
}

export function isCall(item: Call | Entry): item is Call {
  return "tool" in item;
}

/** Calls and entries as one story, oldest first. */
export function inOrder<C extends Call>(calls: C[], entries: Entry[]): (C | Entry)[] {
  const place = (item: Call | Entry): number => (isCall(item) ? item.id : item.after + 0.5);
  return [...calls, ...entries].sort((a, b) => a.run - b.run || place(a) - place(b) || a.id - b.id);
}
