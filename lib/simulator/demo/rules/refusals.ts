import type { Row, Value } from "@/lib/core/catalog/address";
import type { Localized } from "@/lib/core/text/language";
import type { Change } from "../../company";
import { CUSTOMER_NOT_DELETABLE, closedDocument, DOCUMENT_NOT_DELETABLE } from "../../refusals";
import { STATUS } from "../records/lookups";
import { DOCUMENT_FORMS } from "./new-rows";

const FINAL_BY_PROGRAM: Localized = {
  he: "לא ניתן להעביר חשבונית לסטטוס סופי. יש להריץ את התוכנית 'סגירת חשבונית'.",
  en: "An invoice cannot be given the final status. Run the 'Finalize Invoice' program.",
};

/** The status of a document that can no longer be revised. */
function closedStatus({ BOOLCLOSED, CLOSEDBOOL, FINAL, STATDES, ORDSTATUSDES }: Row): Value | undefined {
  if (FINAL === "Y" || STATDES === STATUS.final) return STATUS.final;
  return BOOLCLOSED === "Y" || CLOSEDBOOL === "Y" ? (ORDSTATUSDES ?? STATDES) : undefined;
}

/** The header, if the change is to one of a document's lines. */
export function headerOfLine({ ancestors, type }: Change): Row | undefined {
  const [header] = ancestors;
  return header && DOCUMENT_FORMS.get(header.property)?.lines === type.name ? header.row.values : undefined;
}

function headerRefusal({ kind, type, sent, before }: Change): Localized | undefined {
  if (kind === "delete") return DOCUMENT_NOT_DELETABLE;
  const changed = Object.keys(sent).filter((name) => sent[name] !== (before[name] ?? null));
  const isReopening = changed.every((name) => ["ORDSTATUSDES", "BOOLCLOSED", "CLOSEDBOOL"].includes(name));
  const status = closedStatus(before);
  if (status && !isReopening) return closedDocument(status);
  const isFinalising = type.key.includes("IVNUM") && changed.includes("STATDES") && sent.STATDES === STATUS.final;
  return isFinalising ? FINAL_BY_PROGRAM : undefined;
}

/** Why the row may not be touched at all, whatever its values. */
export function stateRefusal(change: Change): Localized | undefined {
  if (DOCUMENT_FORMS.has(change.type.name)) return headerRefusal(change);
  if (change.kind === "delete" && change.type.name === "CUSTOMERS") return CUSTOMER_NOT_DELETABLE;
  const status = closedStatus(headerOfLine(change) ?? {});
  return status ? closedDocument(status) : undefined;
}
