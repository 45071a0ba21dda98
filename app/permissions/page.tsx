import type { ReactNode } from "react";
import { PermissionsView } from "@/components/features/permissions/permissions";

export default function PermissionsPage(): ReactNode {
  return <PermissionsView />;
}
