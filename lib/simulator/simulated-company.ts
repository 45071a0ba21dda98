import { createHash } from "node:crypto";
import { parseSchema } from "@/lib/core/catalog/parse-schema";
import type { Schema } from "@/lib/core/catalog/schema";
import type { BusinessFacts } from "@/lib/core/status/business-facts";
import type { Language } from "@/lib/core/text/language";
import { isoDate, parseDay } from "./erp/days";
import { formsInUse } from "./erp/forms";
import { createRules } from "./erp/rules";
import { declareSchema } from "./erp/schema";
import { openStore } from "./erp/store";
import { createFiller, listFillerForms } from "./filler/filler";
import { type HistoryOptions, playHistory } from "./history/history";
import { TIMEZONES } from "./server/model/clock";
import type { Company } from "./server/model/company";
import { toEdmx } from "./server/schema/csdl-xml";

/** A client's `$metadata`, as it was saved. */
export interface ClientSchema {
  schema: Schema;
  contentType: string;
  body: string;
}

export interface CompanyOptions extends HistoryOptions {
  /** Serves the books under this schema, and fills its other forms with made-up rows. */
  client?: ClientSchema;
}

export interface SimulatedCompany extends Company {
  version(): number;
  /** YYYY-MM-DD: its last day so far. */
  today(): string;
  /** Lets it work on until this date. */
  continueTo(date: string): void;
  /** Differs between companies on which the same writes would not do the same. */
  fingerprint(): string;
  facts(): BusinessFacts;
}

/** Stored writes are replayed on the same history, so raise this with any change to what the history makes. */
const HISTORY_VERSION = 1;

export function readClientSchema(text: string): ClientSchema {
  const body = text.trim();
  return {
    schema: parseSchema(text),
    body,
    contentType: body.startsWith("{") ? "application/json" : "application/xml",
  };
}

/** A business with three years of books. The same options give the same rows. */
export function createCompany({ client, ...options }: CompanyOptions): SimulatedCompany {
  const { business, size = 1, leftovers = true } = options;
  const { books, continueTo, cast } = playHistory(options);
  const forms = formsInUse(books);
  const own = declareSchema(forms, "he");
  const schema = client?.schema ?? own;
  const ownStore = openStore(books, own, forms);
  const filler = client && createFiller(books, (form) => ownStore.rows(form).map(({ values }) => values));
  const store = filler ? openStore(books, schema, forms, filler) : ownStore;
  const documents: Partial<Record<Language, string>> = {};

  function metadata(language: Language): { contentType: string; body: string } {
    if (client) return client;
    documents[language] ??= toEdmx(language === "he" ? own : declareSchema(forms, language));
    return { contentType: "application/xml", body: documents[language] };
  }

  return {
    title: business.name,
    schema,
    metadata,
    closedForms: new Set(client ? [] : ["ACCOUNTS", "FNCTRANS", "USERS"]),
    rows: store.rows,
    children: store.children,
    version: () => books.version,
    rules: createRules(books, schema, store),
    today: () => isoDate(books.today),
    continueTo: (date) => continueTo(parseDay(date)),
    fingerprint: () =>
      createHash("sha256")
        .update(JSON.stringify([HISTORY_VERSION, business, size, leftovers && business.leftovers !== undefined]))
        .update(client?.body ?? "")
        .digest("hex"),
    facts() {
      const { language, zone, dateOrder } = books.country;
      return {
        language,
        timezone: TIMEZONES[zone],
        leastMargin: business.sales.least_margin,
        dateOrder,
        cast: cast(),
        fillerForms: client ? listFillerForms(schema, forms) : [],
      };
    },
  };
}
