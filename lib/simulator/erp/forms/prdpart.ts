import type { Part } from "../books";
import { defineForm } from "../form";
import { READ_ONLY_FORM } from "../refusals";
import { PART_KEPT, PART_RULES } from "./logpart";
import { countersForm, partBalanceForm } from "./shared";

/** Each part's planning figures. INVLEVEL is its minimum stock. */
export const PRDPART = defineForm<Part>({
  name: "PRDPART",
  key: "PART",
  columns: "PARTNAME:22! TYPE:1! PARTDES:59! STATDES:12! LEADTIME:int INVLEVEL:17.3 UNITNAME:3! SUPNAME:16 PART:int#",
  list: ({ parts }) => parts,
  isLive: true,
  kept: PART_KEPT,
  details: (part) => part.details(),
  subforms: [countersForm<Part>((part) => part), partBalanceForm<Part>((part) => part)],
  rules: {
    refuse: (_, part) => (part ? undefined : READ_ONLY_FORM),
    refuseDelete: () => READ_ONLY_FORM,
    update: PART_RULES.update,
  },
});
