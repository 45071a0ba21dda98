import type { ReactNode } from "react";
import { LocalCopy } from "@/components/features/copy/local-copy";

export default function CopyPage(): ReactNode {
  return <LocalCopy />;
}
