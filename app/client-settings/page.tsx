import type { ReactNode } from "react";
import { ClientSettings } from "@/components/features/client-settings/client-settings";

export default function ClientSettingsPage(): ReactNode {
  return <ClientSettings />;
}
