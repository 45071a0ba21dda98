import type { Column, EntityType } from "@/lib/core/catalog/schema";
import type { Quirks } from "@/lib/simulator/server/model/quirks";
import { odataError } from "@/lib/simulator/server/model/reply";
import { type Expression, listParts } from "./parse-filter";

/** Whether a query finds no row because of what it sorts or filters by. It may be refused for that instead. */
export function findsNothing(
  type: EntityType,
  filter: Expression | undefined,
  sortedBy: readonly Column[],
  { internalNumbers, blankFlags }: Quirks,
): boolean {
  if (internalNumbers === "works" && blankFlags === "works") return false;
  const parts = filter ? listParts(filter) : [];
  const columnsIn = (terms: Expression[]): Column[] =>
    type.columns.filter(({ name }) => terms.some((term) => term.kind === "column" && term.name === name));
  const blanks = parts.flatMap((part) =>
    part.kind === "compare" && part.terms.some((term) => term.kind === "text" && term.value === "") ? part.terms : [],
  );
  const outcomes = [
    [...sortedBy, ...columnsIn(parts)].some(({ name, autoUnique }) => autoUnique && !type.key.includes(name)) &&
      internalNumbers,
    columnsIn(blanks).some(({ maxLength }) => maxLength === 1) && blankFlags,
  ];
  if (outcomes.includes("refused")) throw odataError(400, "The query specified in the URI is not valid.");
  return outcomes.includes("findsNothing");
}
