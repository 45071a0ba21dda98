import type { Value } from "@/lib/core/catalog/address";
import type { Localized } from "@/lib/core/text/language";

export function missingValue(label: Localized): Localized {
  return { he: `- חסר ${label.he}`, en: `- ${label.en} missing` };
}

export function unknownCode(label: Localized, value: Value, table: Localized): Localized {
  return {
    he: `${label.he} ${value}: הערך '${value}' לא קיים בעמודה ${label.he} בטבלת ${table.he}.`,
    en: `${label.en} ${value}: The value '${value}' does not exist in the ${label.en} column of the ${table.en} table.`,
  };
}

export function closedDocument(status: Value): Localized {
  return {
    he: `לא ניתן לבצע שינויים בתעודה אשר נמצאת בסטטוס '${status}'`,
    en: `A document with the status '${status}' cannot be revised.`,
  };
}

export const CUSTOMER_NOT_DELETABLE: Localized = {
  he: "כדי למחוק לקוח יש להשתמש בתוכנית 'מחיקת לקוח'.",
  en: "To delete a customer, run the 'Delete Customer' program.",
};

export const DOCUMENT_NOT_DELETABLE: Localized = {
  he: "לא ניתן למחוק את התעודה. ניתן לסגור או לבטל אותה.",
  en: "The document cannot be deleted. It can be closed or cancelled.",
};
