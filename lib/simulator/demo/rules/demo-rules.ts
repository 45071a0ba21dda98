import type { Row } from "@/lib/core/catalog/address";
import { columnLabel, formTitle } from "@/lib/core/catalog/dictionary";
import type { EntityType, Schema } from "@/lib/core/catalog/schema";
import { type Localized, localized } from "@/lib/core/text/language";
import type { Ancestor, Change, Rules } from "../../company";
import { unknownCode } from "../../refusals";
import type { Books } from "../books";
import { fitRow } from "../fit";
import { flag } from "../records/draft";
import { appliesTo, REFERENCES } from "../references";
import { documentTotals, lineTotals } from "../totals";
import { completeLine, findRow } from "./lines";
import { API_USER, DOCUMENT_FORMS, newRowDefaults } from "./new-rows";
import { headerOfLine, stateRefusal } from "./refusals";

/** Stores those of `values` that differ and that `type` has a column for. */
function save(type: EntityType, stored: Row, values: Row): void {
  const fitted = fitRow(type, values);
  for (const { name } of type.columns) {
    if (name in values && values[name] !== stored[name]) stored[name] = fitted[name] ?? null;
  }
}

function filled(values: Row): Row {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value !== null && value !== ""));
}

/** Checks each code that changed, and adds to `values` what it brings, without replacing what was sent. */
function lookUpCodes(
  schema: Schema,
  books: Books,
  { kind, type, sent, before }: Change,
  values: Row,
): Localized | undefined {
  for (const reference of REFERENCES) {
    const { column, form } = reference;
    const code = values[column] || null;
    const isUsed = appliesTo(reference, type.name) && type.columns.some(({ name }) => name === column);
    if (!isUsed || !schema.sets.has(form) || code === (before[column] || null)) continue;
    const source = code === null ? {} : findRow(books, form, reference.code, code)?.values;
    if (!source) {
      const label = columnLabel(type.name, column) ?? localized(() => column);
      return unknownCode(label, code, formTitle(form) ?? localized(() => form));
    }
    const brought = reference.brings(source);
    Object.assign(values, kind === "create" ? filled(brought) : brought, filled(sent));
  }
  return undefined;
}

/** Priority's behaviour on the demo company's forms, for any schema that has them. */
export function demoRules(schema: Schema, books: Books): Rules {
  function subform(header: Ancestor, name: string | undefined): { type?: EntityType; rows: Row[] } {
    const link = schema.type(header.property)?.links.find(({ type }) => type === name);
    const rows = link ? books.children([header], link.property) : [];
    return { type: link && schema.type(link.type), rows: rows.map((row) => row.values) };
  }

  function retotal(header: Ancestor): void {
    const { values } = header.row;
    const headerType = schema.type(header.property);
    const { type, rows } = subform(header, DOCUMENT_FORMS.get(header.property)?.lines);
    if (!type || !headerType) return;
    for (const line of rows) save(type, line, { ...lineTotals(line, values), CODE: values.CODE ?? null });
    save(headerType, values, documentTotals(values, rows));
  }

  function logStatus({ type, row, now }: Change): void {
    const link = type.links.find((candidate) => candidate.type === "DOCTODOLISTLOG");
    const logType = link && schema.type(link.type);
    if (!logType) return;
    const log = books.children([{ property: type.name, row }], link.property);
    for (const { values } of log) save(logType, values, { ACTIVE: null });
    const users = { OWNERLOGIN: row.values.DOERNAME ?? null, INITIATORLOGIN: API_USER, USERLOGIN: API_USER };
    const TODOLIST = Number(log.at(-1)?.values.TODOLIST ?? 0) + 1;
    const entry = { ...users, TODOLIST, UDATE: now, STATDES: row.values.ORDSTATUSDES ?? null, ACTIVE: "Y" };
    log.push({ values: fitRow(logType, entry) });
  }

  return {
    before(change) {
      const { kind, type, row, ancestors, property, before, now } = change;
      const refusal = stateRefusal(change);
      if (refusal || kind === "delete") return refusal;
      const header = headerOfLine(change);
      const values = { ...row.values };
      if (kind === "create" && !header) {
        const siblings = ancestors.length > 0 ? books.children(ancestors, property) : books.rows(property);
        Object.assign(values, newRowDefaults(change, siblings), filled(row.values));
      }
      const unknown = lookUpCodes(schema, books, change, values);
      if (unknown) return unknown;
      if (values.ORDSTATUSDES !== before.ORDSTATUSDES) values.STATUSDATE = now.slice(0, 10);
      save(type, row.values, header ? completeLine(books, change, header, values) : values);
      return undefined;
    },
    after(change) {
      const { kind, type, row, ancestors, property, before } = change;
      const [top = { property, row }] = ancestors;
      if (ancestors.length === 0 ? kind !== "delete" : headerOfLine(change)) retotal(top);
      if (kind !== "delete" && row.values.ORDSTATUSDES !== before.ORDSTATUSDES) logStatus(change);
      const topType = schema.type(top.property);
      if (topType && ancestors.length === 1 && type.key.includes("EXTFILENUM")) {
        save(topType, top.row.values, { EXTFILEFLAG: flag(books.children(ancestors, property).length > 0) });
      }
    },
  };
}
