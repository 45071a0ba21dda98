import { type LucideIcon, Puzzle } from "lucide-react";
import { createContext, use } from "react";
import { useSlot } from "@/components/client/slots";
import type { FeaturePage } from "@/lib/features/define-feature";

export interface MenuPage extends FeaturePage {
  icon: LucideIcon;
}

export const PagesContext = createContext<FeaturePage[]>([]);

/** The pages of the features that this server has loaded, as the Tools menu and the home page list them. */
export function usePages(): MenuPage[] {
  const icons = useSlot("icons");
  return use(PagesContext).map((page) => ({ ...page, icon: icons.find((own) => page.id in own)?.[page.id] ?? Puzzle }));
}
