import type { ReactNode } from "react";
import { Runs } from "@/components/replay/runs";

export default function RunsPage(): ReactNode {
  return <Runs />;
}
