import type { ReactNode } from "react";
import { Requests } from "@/components/requests/requests";

export default function RequestsPage(): ReactNode {
  return <Requests />;
}
