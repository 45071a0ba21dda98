import type { ReactNode } from "react";
import { NewClientForm } from "@/components/features/clients/new-client";

export default function NewClientPage(): ReactNode {
  return <NewClientForm />;
}
