import type { Row } from "@/lib/core/catalog/address";
import type { Column } from "@/lib/core/catalog/schema";
import type { Change, Rules, StoredRow } from "@/lib/simulator/server/model/company";
import { CUSTOMER_NOT_DELETABLE, closedDocument, DOCUMENT_NOT_DELETABLE } from "@/lib/simulator/server/model/refusals";

const NUMBERED = /^(ORDNAME|DOCNO|IVNUM|CPROFNUM|CUSTNAME|SUPNAME)$/;
const CREATION_DATES = /^(CURDATE|CREATEDDATE|IVDATE|UDATE)$/;

/** What most forms do, for a company that is known only by its schema. */
export function schemaRules(siblings: readonly StoredRow[]): Rules {
  return {
    before(change) {
      const { kind, ancestors, type } = change;
      const header = ancestors[0]?.row.values;
      if (header?.BOOLCLOSED === "Y" || header?.FINAL === "Y") return closedDocument("Closed");
      if (kind === "create") Object.assign(change.row.values, defaults(change, siblings));
      if (kind !== "delete" || header) return undefined;
      if (type.name === "CUSTOMERS") return CUSTOMER_NOT_DELETABLE;
      return type.key.some((name) => NUMBERED.test(name)) ? DOCUMENT_NOT_DELETABLE : undefined;
    },
    after() {},
  };
}

function defaults({ type, row, now, ancestors }: Change, siblings: readonly StoredRow[]): Row {
  const values: Row = {};
  for (const column of type.columns.filter(({ name }) => (row.values[name] ?? null) === null)) {
    const { name, readOnly } = column;
    if (column.type === "text" && type.key.includes(name)) {
      if (column.maxLength === 1) values[name] = siblings[0]?.values[name] ?? "A";
      else if (readOnly || (ancestors.length === 0 && NUMBERED.test(name))) values[name] = nextCode(column, siblings);
    } else if (column.type.startsWith("date") && CREATION_DATES.test(name)) {
      values[name] = name === "UDATE" ? now : now.slice(0, 10);
    }
  }
  return values;
}

/** The code after the highest one: O1043 follows O1042. */
function nextCode({ name }: Column, siblings: readonly StoredRow[]): string {
  let last = { prefix: "", digits: "0" };
  for (const { values } of siblings) {
    const [, prefix = "", digits = "0"] = /^(\D*)(\d{1,15})$/.exec(String(values[name])) ?? [];
    if (Number(digits) > Number(last.digits)) last = { prefix, digits };
  }
  return last.prefix + String(Number(last.digits) + 1).padStart(last.digits.length, "0");
}
