import type { ReactNode } from "react";
import { Journal } from "@/components/writes/journal";

export default function JournalPage(): ReactNode {
  return <Journal />;
}
