import type { Value } from "@/lib/core/catalog/address";
import type { Localized } from "@/lib/core/text/language";
import type { Shortage } from "./stock";

export const READ_ONLY_FORM: Localized = {
  he: "המסך הוא לשליפה בלבד.",
  en: "The form is for retrieval only.",
};

export const FINAL_BY_PROGRAM: Localized = {
  he: "לא ניתן להעביר חשבונית לסטטוס סופי. יש להריץ את התוכנית 'סגירת חשבונית'.",
  en: "An invoice cannot be given the final status. Run the 'Finalize Invoice' program.",
};

export const IN_USE: Localized = {
  he: "לא ניתן למחוק את הרשומה, כי רשומות אחרות מקושרות אליה.",
  en: "The record cannot be deleted, because other records refer to it.",
};

export const LINKED_DOCUMENT: Localized = {
  he: "לא ניתן לבצע את השינוי, כי התעודה מקושרת לתעודה אחרת.",
  en: "The change cannot be made, because the document is linked to another.",
};

export const NEGATIVE_QUANTITY: Localized = {
  he: "הכמות אינה יכולה להיות שלילית.",
  en: "The quantity cannot be negative.",
};

export const NO_QUANTITY: Localized = {
  he: "יש לציין כמות גדולה מאפס.",
  en: "Specify a quantity greater than zero.",
};

export function otherParty(number: string, party: Value | undefined): Localized {
  return {
    he: `התעודה ${number} אינה שייכת ל-${party}.`,
    en: `Document ${number} does not belong to ${party}.`,
  };
}

export function otherCurrency(number: string, currency: string): Localized {
  return {
    he: `המטבע חייב להיות ${currency}, כמו בתעודה ${number}.`,
    en: `The currency must be ${currency}, as in document ${number}.`,
  };
}

export function notInDocument(part: string, number: string): Localized {
  return {
    he: `לפריט ${part} אין שורה פתוחה בתעודה ${number}.`,
    en: `Part ${part} has no open line in document ${number}.`,
  };
}

export function overBalance(number: string, balance: number): Localized {
  return {
    he: `הכמות גדולה מהיתרה בתעודה ${number} (${balance}).`,
    en: `The quantity is greater than the balance in document ${number} (${balance}).`,
  };
}

export function alreadySupplied(quantity: number): Localized {
  return {
    he: `כמות של ${quantity} מהשורה כבר סופקה או חויבה.`,
    en: `A quantity of ${quantity} of this line has already been supplied or billed.`,
  };
}

export function notInStock({ part, warehouse, available }: Shortage): Localized {
  const lot = part.shelfLifeDays ? { he: " במנה", en: " in the lot" } : { he: "", en: "" };
  return {
    he: `אין מספיק מלאי מפריט ${part.code} במחסן ${warehouse.code}. היתרה${lot.he}: ${available}.`,
    en: `There is not enough of part ${part.code} in warehouse ${warehouse.code}. The balance${lot.en} is ${available}.`,
  };
}

export function unknownLot(part: string, lot: Value): Localized {
  return { he: `לפריט ${part} אין מנה ${lot}.`, en: `Part ${part} has no lot ${lot}.` };
}

export function notMade(part: string): Localized {
  return { he: `לפריט ${part} אין עץ מוצר.`, en: `Part ${part} has no bill of materials.` };
}

export const OWN_COMPONENT: Localized = {
  he: "פריט אינו יכול להיות רכיב של עצמו.",
  en: "A part cannot be its own component.",
};
