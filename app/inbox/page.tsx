import type { ReactNode } from "react";
import { Inbox } from "@/components/features/inbox/inbox";

export default function InboxPage(): ReactNode {
  return <Inbox />;
}
