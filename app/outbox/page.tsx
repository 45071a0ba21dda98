import type { ReactNode } from "react";
import { Outbox } from "@/components/features/outbox/outbox";

export default function OutboxPage(): ReactNode {
  return <Outbox />;
}
