import type { ReactNode } from "react";
import { Connect } from "@/components/features/connect/connect";

export default function ConnectPage(): ReactNode {
  return <Connect />;
}
