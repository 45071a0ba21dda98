import { type ReactNode, useEffect } from "react";
import { useStatus } from "@/components/api/status";
import { usePerson } from "@/components/client/person";
import { isFailure } from "@/lib/core/errors/failure";

/** Loads the page anew once its person is signed out or their rights change, so that nothing of theirs stays on it. */
export function SessionWatch(): ReactNode {
  const person = usePerson();
  const { data, error } = useStatus();
  const isOver = person && isFailure(error, "not_allowed");
  const isOther = data && JSON.stringify(data.person) !== JSON.stringify(person);
  useEffect(() => {
    if (isOver || isOther) location.reload();
  }, [isOver, isOther]);
  return null;
}
