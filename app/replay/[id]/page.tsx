import type { ReactNode } from "react";
import { Replay } from "@/components/features/replay/replay";

/** One page is built, and serves every run. */
export function generateStaticParams(): { id: string }[] {
  return [{ id: "any" }];
}

export default function ReplayPage(): ReactNode {
  return <Replay />;
}
