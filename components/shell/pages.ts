import {
  Clapperboard,
  FlaskConical,
  History,
  Inbox,
  type LucideIcon,
  Mail,
  Plug,
  Puzzle,
  ScrollText,
  ShieldCheck,
  Wrench,
} from "lucide-react";
import { createContext, use } from "react";
import type { Page } from "@/lib/features/define-feature";

export interface MenuPage extends Page {
  icon: LucideIcon;
}

const ICONS: Partial<Record<Page["id"], LucideIcon>> = {
  demo: Clapperboard,
  runs: History,
  connect: Plug,
  permissions: ShieldCheck,
  journal: ScrollText,
  requests: Inbox,
  outbox: Mail,
  lab: FlaskConical,
  workbench: Wrench,
};

export const PagesContext = createContext<Page[]>([]);

/** The pages of the features that this server has loaded, as the Tools menu and the home page list them. */
export function usePages(): MenuPage[] {
  return use(PagesContext).map((page) => ({ ...page, icon: ICONS[page.id] ?? Puzzle }));
}
