import type { ReactNode } from "react";
import { Reports } from "@/components/features/reports/reports";

export default function ReportsPage(): ReactNode {
  return <Reports />;
}
