import type { Column, EntityType, Link } from "@/lib/core/catalog/schema";
import type { ServiceRequest } from "@/lib/simulator/server/model/call";
import { requestedTime, wallTimeAt } from "@/lib/simulator/server/model/clock";
import { odataError, SINCE_NEEDS_WORKFLOW, unknownProperty } from "@/lib/simulator/server/model/reply";
import { getLink, typeNamed } from "@/lib/simulator/server/model/table";
import { getColumn } from "./compare";
import { type Expression, parseFilter } from "./parse-filter";
import { isDropped } from "./predicate";
import { splitOutside } from "./tokens";
import { findsNothing } from "./unreliable";

export interface Options {
  filter: Expression | undefined;
  /** A wall time. */
  since: number | undefined;
  /** Undefined for every column. */
  select: Column[] | undefined;
  orderBy: { column: Column; descending: boolean }[];
  top: number;
  skip: number;
  count: boolean;
  expand: { link: Link; options: Options }[];
}

const KNOWN = ["$filter", "$since", "$select", "$orderby", "$top", "$skip", "$count", "$expand", "$apply", "$format"];
const MAX_EXPAND_DEPTH = 12;

export function parseOptions(call: ServiceRequest, type: EntityType): Options {
  const { quirks } = call.tenant;
  if (quirks.rawSemicolonRefused && call.query.includes(";")) throw odataError(400, "The query is not valid: ';'.");
  if (quirks.encodedBracketsRefused && /(\$|%24)expand=[^&]*%2[89]/.test(call.query)) {
    throw odataError(400, "Term in $expand is not valid.");
  }
  // As on the real server, a raw + is a space, which breaks a date's offset.
  const pairs = [...new URLSearchParams(call.query)].filter(([name]) => name.startsWith("$"));
  return parsePairs(pairs, type, call, 0);
}

function parsePairs(pairs: [string, string][], type: EntityType, call: ServiceRequest, depth: number): Options {
  const { quirks } = call.tenant;
  const given = new Map<string, string>();
  for (const [name, value] of pairs) {
    if (!KNOWN.includes(name)) throw odataError(400, `The query parameter '${name}' is not supported.`);
    if (given.has(name)) throw odataError(400, `Query option '${name}' was specified more than once.`);
    given.set(name, value.trim());
  }
  if (given.has("$apply") && !quirks.applyIgnored) throw odataError(501, "$apply is not supported");
  const read = <T>(name: string, parse: (text: string) => T): T | undefined => {
    const text = given.get(name);
    return text === undefined ? undefined : parse(text);
  };
  const filter = read("$filter", parseFilter);
  const orderBy = read("$orderby", (text) => parseOrderBy(text, type));
  const since = read("$since", (text) => parseSince(text, type, call));
  const top = read("$top", (text) => parseCount("$top", text)) ?? Number.POSITIVE_INFINITY;
  return {
    filter: filter && !isDropped(filter, type, quirks) ? filter : undefined,
    since: quirks.sinceIgnored ? undefined : since,
    select: read("$select", (text) => parseSelect(text, type, quirks.filterOnlyColumns)),
    orderBy: orderBy && !quirks.orderByIgnored ? orderBy : [],
    top: findsNothing(type, filter, orderBy?.map(({ column }) => column) ?? [], quirks) ? 0 : top,
    skip: read("$skip", (text) => parseCount("$skip", text)) ?? 0,
    count: given.get("$count") === "true" && !quirks.countIgnored,
    expand: read("$expand", (text) => parseExpand(text, type, call, depth)) ?? [],
  };
}

function parseCount(name: string, text: string): number {
  if (/^\d{1,15}$/.test(text)) return Number(text);
  throw odataError(400, `Invalid value '${text}' for ${name} query option found. It requires a non-negative integer.`);
}

function parseSelect(text: string, type: EntityType, filterOnly: string[]): Column[] | undefined {
  const names = text.split(",").map((name) => name.trim());
  if (names.includes("*")) return undefined;
  for (const name of names) {
    if (filterOnly.includes(name)) throw unknownProperty(name, type.name);
    if (!type.links.some(({ property }) => property === name)) getColumn(type, name);
  }
  return type.columns.filter(({ name }) => names.includes(name));
}

function parseOrderBy(text: string, type: EntityType): Options["orderBy"] {
  return text.split(",").map((item) => {
    const [, name, direction] = /^(\S+)(?:\s+(asc|desc))?$/i.exec(item.trim()) ?? [];
    if (!name) throw odataError(400, `Syntax error in $orderby '${text}'.`);
    return { column: getColumn(type, name), descending: direction?.toLowerCase() === "desc" };
  });
}

function parseSince(text: string, type: EntityType, { tenant: { quirks }, language }: ServiceRequest): number {
  const hasWorkflow = type.columns.some(({ name }) => /STAT(US)?DES$/.test(name));
  if (quirks.sinceNeedsWorkflow && !hasWorkflow) throw odataError(400, SINCE_NEEDS_WORKFLOW[language]);
  const instant = requestedTime(text, { dateOffset: "utc", dateComparison: "instant" });
  if (instant === undefined) throw odataError(400, `Invalid value '${text}' for $since query option found.`);
  return wallTimeAt(instant, quirks.dateOffset);
}

function parseExpand(text: string, type: EntityType, call: ServiceRequest, depth: number): Options["expand"] {
  if (depth >= MAX_EXPAND_DEPTH) throw odataError(400, "The $expand path is too deep.");
  return splitOutside(text, ",").map((item) => {
    const [, property, inner] = /^([^(]+)(?:\((.*)\))?$/s.exec(item.trim()) ?? [];
    if (!property) throw odataError(400, `Term '${item}' is not valid in a $select or $expand expression.`);
    const link = getLink(type, property.trim());
    const pairs = (inner ? splitOutside(inner, ";") : []).map((option): [string, string] => {
      const [name = "", ...value] = option.split("=");
      return [name.trim(), value.join("=")];
    });
    return { link, options: parsePairs(pairs, typeNamed(call.tenant.company, link.type), call, depth + 1) };
  });
}
