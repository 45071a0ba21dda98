import type { ReactNode } from "react";
import { Requests } from "@/components/features/requests/requests";

export default function RequestsPage(): ReactNode {
  return <Requests />;
}
