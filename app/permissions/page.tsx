import type { ReactNode } from "react";
import { PermissionsView } from "@/components/permissions/permissions";

export default function PermissionsPage(): ReactNode {
  return <PermissionsView />;
}
