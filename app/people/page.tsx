import type { ReactNode } from "react";
import { People } from "@/components/features/people/people";

export default function PeoplePage(): ReactNode {
  return <People />;
}
