import type { ReactNode } from "react";
import { MeetingList } from "@/components/features/meetings/meeting-list";
import { Gallery } from "@/components/features/scenarios/gallery";

export default function DemoPage(): ReactNode {
  return <Gallery meetings={<MeetingList />} />;
}
