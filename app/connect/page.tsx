import type { ReactNode } from "react";
import { Connect } from "@/components/connect/connect";

export default function ConnectPage(): ReactNode {
  return <Connect />;
}
