import type { ReactNode } from "react";
import { UsagePage } from "@/components/features/usage/usage";

export default function Usage(): ReactNode {
  return <UsagePage />;
}
