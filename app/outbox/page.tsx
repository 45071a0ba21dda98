import type { ReactNode } from "react";
import { Outbox } from "@/components/mail/outbox";

export default function OutboxPage(): ReactNode {
  return <Outbox />;
}
