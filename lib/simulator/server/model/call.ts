import type { Language } from "@/lib/core/text/language";
import type { Company } from "./company";
import type { Quirks } from "./quirks";

/** What one server keeps between requests. */
export interface ServerState {
  company: Company;
  quirks: Quirks;
  /** Paid transactions so far: one for each row created, changed or deleted. */
  transactions: number;
  calledForms: Set<string>;
  metadataCalls: number;
  /** The entity types whose cached schema was dropped, and which so show their new columns. */
  clearedTypes: Set<string> | "all";
  /** Told of each request, before it is served. */
  onCall?(call: ServiceRequest): void;
  /** Told of each write that saved something, before it is answered. */
  onSaved?(call: ServiceRequest): void;
}

export function createTenant(company: Company, quirks: Quirks): ServerState {
  return { company, quirks, transactions: 0, calledForms: new Set(), metadataCalls: 0, clearedTypes: new Set() };
}

/** One request under a service root, alone or as part of a batch. */
export interface ServiceRequest {
  tenant: ServerState;
  root: string;
  language: Language;
  method: string;
  /** Under the root, and still percent-encoded, as is `query`. */
  path: string;
  query: string;
  body: string;
  /** The company's wall clock. */
  now: string;
}
