import { type Language, type Localized, localized } from "@/lib/core/text/language";
import type { Company } from "@/lib/simulator/server/model/company";
import { jsonReply, Rejection } from "@/lib/simulator/server/model/reply";
import type { StoredRows } from "@/lib/simulator/server/model/table";
import { schemaIn } from "@/lib/simulator/server/schema/metadata";

const LINE: Localized = { he: "שורה", en: "Line" };

/** A form's refusal, which Priority words as XML and then turns into JSON. Line 1 is the request's own row. */
export function formRefusal(table: StoredRows, line: number, reason: Localized, language: Language): Rejection {
  const envelope = {
    "?xml": { "@version": "1.0", "@encoding": "utf-8", "@standalone": "yes" },
    FORM: {
      "@TYPE": table.ancestors[0]?.property ?? table.property,
      InterfaceErrors: { "@XmlFormat": "0", text: `${LINE[language]} ${line}- ${reason[language]}` },
    },
  };
  return new Rejection(jsonReply(JSON.stringify(envelope), 400));
}

export function getLabel(company: Company, type: string, column: string): Localized {
  return localized((language) => {
    const columns = schemaIn(company, language).type(type)?.columns;
    return columns?.find(({ name }) => name === column)?.label ?? column;
  });
}

export function tooLong(label: Localized, most: number): Localized {
  return {
    he: `${label.he}: הערך ארוך מ-${most} תווים.`,
    en: `${label.en}: The value is longer than ${most} characters.`,
  };
}

export function readOnlyColumn(label: Localized): Localized {
  return { he: `${label.he}: העמודה היא לקריאה בלבד.`, en: `${label.en}: The column is read-only.` };
}
