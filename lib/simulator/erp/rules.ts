import type { Row } from "@/lib/core/catalog/address";
import { columnLabel, formTitle } from "@/lib/core/catalog/dictionary";
import type { Schema } from "@/lib/core/catalog/schema";
import { type Localized, localized } from "@/lib/core/text/language";
import type { Change, Rules } from "@/lib/simulator/server/model/company";
import { unknownCode } from "@/lib/simulator/server/model/refusals";
import { schemaRules } from "../server/write/schema-rules";
import type { Books } from "./books";
import { parseDay } from "./days";
import { flag, type RowWrite } from "./form";
import { appliesTo, REFERENCES } from "./references";
import { READ_ONLY_FORM } from "./refusals";
import { fitValue, type Layout, rowSource } from "./row-view";
import type { RowStore } from "./store";

export const API_USER = "apidemo";

export function filled(values: Row): Row {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value !== null && value !== ""));
}

export function refuseUnknown(type: string, column: string, code: unknown, form: string): Localized {
  const label = columnLabel(type, column) ?? localized(() => column);
  return unknownCode(label, String(code), formTitle(form) ?? localized(() => form));
}

/** Runs each form's own rules around what all forms share: defaults, and the looking up of codes. */
export function createRules(books: Books, schema: Schema, store: RowStore): Rules {
  function startWrite({ ancestors, values, sent, before, sentSubforms, now }: Change): RowWrite {
    const parent = ancestors.at(-1)?.row;
    return {
      books,
      parent: (parent && rowSource(parent)?.entry) ?? {},
      values,
      sent,
      sentSubforms,
      isChanged: (column) => values[column] !== undefined && values[column] !== (before[column] ?? null),
      rows: (form) => store.rows(form).map((row) => row.values),
      day: parseDay(now),
      now,
    };
  }

  /** Checks each code that changed, and adds what it brings, without replacing what was sent. */
  function lookUpCodes({ kind, type, sent, before, values }: Change): Localized | undefined {
    for (const reference of REFERENCES) {
      const { column, form } = reference;
      const code = values[column] || null;
      const isUsed = appliesTo(reference, type.name) && type.columns.some(({ name }) => name === column);
      if (!isUsed || !schema.sets.has(form) || code === (before[column] || null)) continue;
      const source = code === null ? {} : store.rows(form).find((row) => row.values[reference.code] === code)?.values;
      if (!source) return refuseUnknown(type.name, column, code, form);
      const brought = reference.brings(source);
      Object.assign(values, kind === "create" ? filled(brought) : brought, filled(sent));
    }
    return undefined;
  }

  function before(change: Change, { form }: Layout): Localized | undefined {
    const { kind, type, row, values, now } = change;
    const { rules } = form;
    if (form.isLive && !rules) return READ_ONLY_FORM;
    const write = startWrite(change);
    const entry = rowSource(row)?.entry;
    if (kind === "delete") return entry && (rules?.refuseDelete?.(write, entry) ?? rules?.refuse?.(write, entry));
    const asSent = { ...values };
    const refusal = rules?.refuse?.(write, entry);
    if (refusal) return refusal;
    if (kind === "create") {
      const today = now.slice(0, 10);
      const usual = {
        OWNERLOGIN: API_USER,
        USERLOGIN: API_USER,
        UDATE: now,
        CURDATE: today,
        FROMDATE: today,
        PLDATE: today,
      };
      Object.assign(values, usual, rules?.defaults?.(write), filled(asSent));
    }
    const unfit = lookUpCodes(change) ?? rules?.check?.(write, entry);
    for (const column of type.columns) {
      const { name } = column;
      if (values[name] !== asSent[name]) values[name] = fitValue(values[name], column);
    }
    return unfit;
  }

  function after(change: Change, layout: Layout): void {
    const { kind, type, row, values, ancestors, property } = change;
    const { rules, kept } = layout.form;
    const write = startWrite(change);
    const entry = rowSource(row)?.entry;
    if (kind === "create") {
      const created = rules?.create?.(write) ?? {};
      const typed = type.columns.filter(({ name }) => !kept?.[name]).map(({ name }) => [name, values[name] ?? null]);
      created.typed = Object.fromEntries(typed);
      store.adopt(row, layout, created);
    } else if (entry && kind === "update") rules?.update?.(write, entry);
    else if (entry) rules?.remove?.(write, entry);
    books.version++;
    const parent = ancestors.at(-1)?.row;
    if (parent && type.key.includes("EXTFILENUM")) {
      parent.values.EXTFILEFLAG = flag(store.children(ancestors, property).length > 0);
    }
  }

  return {
    before(change) {
      const { ancestors, property } = change;
      const layout = store.layout(ancestors, property);
      if (layout?.form.columns) return before(change, layout);
      // A form that only fills a client's schema declares no columns, and has the rules that follow from any schema.
      return schemaRules(store.children(ancestors, property)).before(change);
    },
    after(change) {
      const layout = store.layout(change.ancestors, change.property);
      if (layout) after(change, layout);
    },
  };
}
