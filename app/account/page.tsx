import type { ReactNode } from "react";
import { Account } from "@/components/features/people/account";

export default function AccountPage(): ReactNode {
  return <Account />;
}
