import type { LucideIcon } from "lucide-react";
import type { Messages } from "@/messages";

export type CommandId = keyof Messages["form"]["commands"];

export interface Command {
  label: string;
  icon?: LucideIcon;
  /** Physical keys, as `KeyboardEvent.code` names them: "Ctrl+F5". The first is the one shown. */
  keys?: string[];
  /** Missing while the command does not apply. */
  run?: () => void;
}

export type Commands = Record<CommandId, Command>;

const PRINTED: Record<string, string> = {
  ArrowUp: "↑",
  ArrowDown: "↓",
  ArrowLeft: "←",
  ArrowRight: "→",
  PageUp: "PgUp",
  PageDown: "PgDn",
  Escape: "Esc",
};

export function getShortcut({ keys }: Command): string | undefined {
  return keys?.[0]?.replace(/\w+$/, (code) => PRINTED[code] ?? code.replace(/^Key/, ""));
}
