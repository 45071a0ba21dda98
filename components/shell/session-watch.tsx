import { type ReactNode, useEffect } from "react";
import { useStatus } from "@/components/api/status";
import type { Person } from "@/lib/core/auth/person";
import { isFailure } from "@/lib/core/errors/failure";

/** Leaves the page once its person is signed out or their rights change, so that nothing of theirs stays on it. */
export function SessionWatch({ person }: { person: Person }): ReactNode {
  const { data, error } = useStatus();
  const isOver = isFailure(error, "not_allowed") || (data && !data.person);
  const isOther = data && JSON.stringify(data.person) !== JSON.stringify(person);
  useEffect(() => {
    if (isOver) location.replace(`/login?${new URLSearchParams({ next: location.pathname + location.search })}`);
    else if (isOther) location.replace("/");
  }, [isOver, isOther]);
  return null;
}
