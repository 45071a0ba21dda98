import type { ReactNode } from "react";
import { Proposal } from "@/components/features/proposal/proposal";

export default function ProposalPage(): ReactNode {
  return <Proposal />;
}
