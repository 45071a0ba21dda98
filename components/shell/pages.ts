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
import type { FeaturePage } from "@/lib/features/define-feature";

export interface MenuPage extends FeaturePage {
  icon: LucideIcon;
}

const ICONS: Partial<Record<FeaturePage["id"], LucideIcon>> = {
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

export const PagesContext = createContext<FeaturePage[]>([]);

/** The pages of the features that this server has loaded, as the Tools menu and the home page list them. */
export function usePages(): MenuPage[] {
  return use(PagesContext).map((page) => ({ ...page, icon: ICONS[page.id] ?? Puzzle }));
}
