import { type Document, isMap, isSeq } from "yaml";
import { openYamlFile } from "@/lib/core/input/yaml-file";
import type { BusinessCast } from "@/lib/core/status/business-facts";
import { businessSchema } from "../business/schema";
import { createCompany } from "../simulated-company";
import { LISTS, type ListName } from "./fields";
import type { SheetRow } from "./rows";

export type OwnRows = Partial<Record<ListName, SheetRow[]>> & { name?: string };

const HEADING = " Made from a prospect's own lists. Its history, stock and debts are invented.";

function replaceLists(document: Document, own: OwnRows): void {
  for (const list of LISTS.filter((name) => own[name])) {
    const rows = document.createNode(own[list], { aliasDuplicateObjects: false });
    for (const row of isSeq(rows) ? rows.items : []) if (isMap(row)) row.flow = true;
    document.set(list, rows);
  }
  // The families stay, for their vendors' trades and their shelf lives.
  const families = own.parts && document.get("families");
  for (const family of isSeq(families) ? families.items : []) if (isMap(family)) family.delete("products");
}

/** The text of a business like that of `likeFile`, with these rows. It has been started once, which gave its cast. */
export function makeBusinessFile(
  likeFile: string,
  own: OwnRows,
  today: string,
): { text: string; name: string; cast: BusinessCast } {
  const { document } = openYamlFile(likeFile, businessSchema);
  replaceLists(document, own);
  if (own.name) {
    document.set("name", own.name);
    document.delete("domain");
  }
  document.delete("leftovers");
  // The comment at the top tells of the other company, and belongs to the first key.
  const first = isMap(document.contents) && document.contents.items[0];
  if (first) first.key = document.createNode(String(first.key));
  document.commentBefore = HEADING;

  const business = businessSchema.parse(document.toJS());
  const { cast } = createCompany({ business, today }).facts();
  return { text: document.toString({ lineWidth: 0 }), name: business.name, cast };
}
