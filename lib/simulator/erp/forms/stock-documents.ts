import type { Document } from "../books";
import { isoDate } from "../days";
import type { Cells } from "../form";

/** What the warehouse's documents show. */
export const WAREHOUSE_SHOWN: Cells<Document> = {
  OWNERLOGIN: (_, { country }) => country.staff.warehouse,
  USERLOGIN: (_, { country }) => country.staff.warehouse,
  UDATE: ({ day }) => `${isoDate(day)}T07:45:00`,
  FLAG: () => "Y",
};
