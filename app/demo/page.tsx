import type { ReactNode } from "react";
import { Gallery } from "@/components/demo/gallery";

export default function DemoPage(): ReactNode {
  return <Gallery />;
}
