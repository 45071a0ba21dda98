import type { ReactNode } from "react";
import { Gallery } from "@/components/features/scenarios/gallery";

export default function DemoPage(): ReactNode {
  return <Gallery />;
}
