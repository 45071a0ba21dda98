import { createContext, use } from "react";
import type { Person } from "@/lib/core/auth/person";

export const PersonContext = createContext<Person | undefined>(undefined);

/** The named person to whom this page was served. */
export function usePerson(): Person | undefined {
  return use(PersonContext);
}
