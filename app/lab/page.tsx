import type { ReactNode } from "react";
import { Lab } from "@/components/lab/lab";

export default function LabPage(): ReactNode {
  return <Lab />;
}
