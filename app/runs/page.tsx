import type { ReactNode } from "react";
import { Runs } from "@/components/features/replay/runs";

export default function RunsPage(): ReactNode {
  return <Runs />;
}
