import type { ReactNode } from "react";
import { Replay } from "@/components/features/replay/replay";

export default async function ReplayPage({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  return <Replay id={(await params).id} />;
}
