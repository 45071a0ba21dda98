import type { LucideIcon } from "lucide-react";
import { type ComponentType, createContext, type ReactNode, use } from "react";
import type { Address } from "@/lib/core/catalog/address";
import type { FeaturePage } from "@/lib/features/define-feature";

/** What one feature adds to the frame and to the forms, which know no feature by name. */
export interface FeatureSlots {
  /** For its pages in the Tools menu. */
  icons?: Partial<Record<FeaturePage["id"], LucideIcon>>;
  /** Its pages under this path draw a frame of their own, in which nothing is live. */
  ownFrame?: string;
  /** Its page at this path gives way to the rows when a scenario or the chat makes a call. */
  yieldsToRun?: string;
  /** Under the forms and pages. */
  Footer?: ComponentType;
  /** In the panel, over the calls. */
  PanelHeader?: ComponentType;
  /** In the panel, under the calls. */
  PanelFooter?: ComponentType;
  /** A way to begin, in a panel that has no calls yet. */
  Invitation?: ComponentType;
  /** In a form's toolbar, for the cursor's row. */
  RowAction?: ComponentType<{ address: Address | undefined }>;
}

export const SlotsContext = createContext<FeatureSlots[]>([]);

/** What the features have put into one slot, in the order of their list. */
export function useSlot<Name extends keyof FeatureSlots>(name: Name): NonNullable<FeatureSlots[Name]>[] {
  return use(SlotsContext)
    .map((feature) => feature[name])
    .filter((filling) => filling !== undefined);
}

export function Slot({ name }: { name: "Footer" | "PanelHeader" | "PanelFooter" | "Invitation" }): ReactNode {
  return useSlot(name).map((Part, index) => <Part key={index} />);
}
