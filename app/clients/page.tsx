import type { ReactNode } from "react";
import { ClientList } from "@/components/features/clients/client-list";

export default function ClientsPage(): ReactNode {
  return <ClientList />;
}
