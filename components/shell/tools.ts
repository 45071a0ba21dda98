import {
  Clapperboard,
  FlaskConical,
  History,
  Inbox,
  type LucideIcon,
  Mail,
  Plug,
  ScrollText,
  ShieldCheck,
  Wrench,
} from "lucide-react";
import type { Messages } from "@/messages";

export interface Tool {
  id: keyof Messages["shell"]["pages"];
  href: string;
  icon: LucideIcon;
}

/** The pages that are not forms, as the Tools menu and the home page list them. */
export const TOOLS: Tool[] = [
  { id: "demo", href: "/demo", icon: Clapperboard },
  { id: "runs", href: "/runs", icon: History },
  { id: "connect", href: "/connect", icon: Plug },
  { id: "permissions", href: "/permissions", icon: ShieldCheck },
  { id: "journal", href: "/journal", icon: ScrollText },
  { id: "requests", href: "/requests", icon: Inbox },
  { id: "outbox", href: "/outbox", icon: Mail },
  { id: "lab", href: "/lab", icon: FlaskConical },
  { id: "workbench", href: "/workbench", icon: Wrench },
];
