import * as z from "zod";
import { parseSchema } from "@/lib/core/catalog/parse-schema";
import type { Schema } from "@/lib/core/catalog/schema";
import { LANGUAGES, type Language } from "@/lib/core/text/language";
import { parseBody } from "@/lib/simulator/server/model/body";
import type { ServiceRequest } from "@/lib/simulator/server/model/call";
import type { Company } from "@/lib/simulator/server/model/company";
import { emptyError, odataError, type Reply, serverFault } from "@/lib/simulator/server/model/reply";
import { toCsdlJson } from "./csdl-json";
import { toEdmx } from "./csdl-xml";

type Format = "xml" | "json";

const WRITERS: Record<Format, (schema: Schema) => string> = { xml: toEdmx, json: toCsdlJson };

const labelled = new WeakMap<Company, Partial<Record<Language, Schema>>>();

/** The company's schema with its labels in one language. */
export function schemaIn(company: Company, language: Language): Schema {
  const known = labelled.get(company) ?? {};
  labelled.set(company, known);
  const { body } = company.metadata(language);
  known[language] ??= LANGUAGES.every((other) => company.metadata(other).body === body)
    ? company.schema
    : parseSchema(body);
  return known[language];
}

function labelLanguage({ tenant, language }: ServiceRequest): Language {
  return tenant.quirks.hebrewLabelsOnly ? "he" : language;
}

/** The schema as the server has cached it, from before its new columns were added. */
function cachedSchema(call: ServiceRequest): Schema {
  const { company, quirks, clearedTypes } = call.tenant;
  const schema = schemaIn(company, labelLanguage(call));
  return {
    sets: schema.sets,
    type(name) {
      const type = schema.type(name);
      if (!type || clearedTypes === "all" || clearedTypes.has(name)) return type;
      return { ...type, columns: type.columns.filter((column) => !quirks.newColumns.includes(column.name)) };
    },
  };
}

/** Drops one entity's cached schema, or with an empty body all of it. */
export function clearMetadata({ tenant, body }: ServiceRequest): Reply {
  const { Entity } = parseBody(body || "{}", z.object({ Entity: z.string().optional() }));
  if (Entity === undefined) tenant.clearedTypes = "all";
  else if (tenant.clearedTypes !== "all") tenant.clearedTypes.add(tenant.company.schema.sets.get(Entity) ?? Entity);
  return { status: 204, body: "" };
}

function formatFor({ tenant, query }: ServiceRequest, saved: Format): Format {
  const { metadataFormat } = tenant.quirks;
  if (new URLSearchParams(query).get("$format")?.includes("json")) return "json";
  if (metadataFormat === "alternating") return tenant.metadataCalls++ % 2 === 0 ? "xml" : "json";
  return metadataFormat === "asSaved" ? saved : metadataFormat;
}

function document(format: Format, body: string): Reply {
  return { status: 200, body, headers: { "content-type": `application/${format}; charset=utf-8` } };
}

export function wholeMetadata(call: ServiceRequest): Reply {
  const { company, quirks } = call.tenant;
  if (quirks.metadataFault === "error") throw serverFault();
  const saved = company.metadata(labelLanguage(call));
  const savedFormat = saved.contentType.includes("json") ? "json" : "xml";
  const format = formatFor(call, savedFormat);
  const isAsSaved = format === savedFormat && quirks.newColumns.length === 0;
  const body = isAsSaved ? saved.body : WRITERS[format](cachedSchema(call));
  const length = { none: body.length, cut: Math.floor(body.length / 2), empty: 0 }[quirks.metadataFault];
  return { ...document(format, body.slice(0, length)), delayMs: quirks.metadataDelayMs };
}

export function formMetadata(call: ServiceRequest, form: string): Reply {
  const { quirks, calledForms } = call.tenant;
  if (quirks.metadataForOneForm === "missing") throw emptyError(404);
  const schema = cachedSchema(call);
  const type = schema.sets.get(form);
  if (type === undefined) throw odataError(404, `netprest return no data for ${form}`);
  const format = formatFor(call, "xml");
  if (quirks.metadataForOneForm === "afterFirstRead" && !calledForms.has(form)) return document(format, "");
  return document(format, WRITERS[format]({ sets: new Map([[form, type]]), type: (name) => schema.type(name) }));
}
