import type { ReactNode } from "react";
import { Lab } from "@/components/features/lab/lab";

export default function LabPage(): ReactNode {
  return <Lab />;
}
