import { XMLParser, XMLValidator } from "fast-xml-parser";
import { bareName, facet, fieldType, notASchema, usableLabel } from "./declared";
import type { Column, EntityType, Link, Schema } from "./schema";

interface Annotation {
  Term?: string;
  String?: string;
  Bool?: string | boolean;
  EnumMember?: string;
}

interface Member {
  Name: string;
  Type?: string;
  MaxLength?: string;
  Precision?: string;
  Scale?: string;
  Annotation?: Annotation[];
}

interface TypeBody {
  Key?: { PropertyRef?: Member[] };
  Property?: Member[];
  NavigationProperty?: Member[];
  Annotation?: Annotation[];
}

interface Outline {
  Edmx?: {
    DataServices?: {
      Schema?: {
        EntityType?: { Name: string; "#text"?: string }[];
        EntityContainer?: { EntitySet?: { Name: string; EntityType?: string }[] };
      }[];
    };
  };
}

const LISTS = new Set([
  "Schema",
  "EntityType",
  "EntitySet",
  "Property",
  "NavigationProperty",
  "PropertyRef",
  "Annotation",
]);

const options = {
  ignoreAttributes: false,
  attributeNamePrefix: "",
  removeNSPrefix: true,
  parseTagValue: false,
  isArray: (name: string, _path: unknown, _leaf: boolean, attribute: boolean): boolean => !attribute && LISTS.has(name),
};

// Parsing every type of a 10 MB schema takes most of a second, so each is kept as text until it is wanted.
const outlineParser = new XMLParser({ ...options, stopNodes: ["..EntityType"] });
// Hebrew labels come as numeric character references, which only `htmlEntities` decodes.
const typeParser = new XMLParser({ ...options, htmlEntities: true });

function term(owner: { Annotation?: Annotation[] }, name: string): Annotation | undefined {
  return owner.Annotation?.find((annotation) => annotation.Term?.endsWith(`.${name}`));
}

function flagged(member: Member, name: string): boolean {
  const annotation = term(member, name);
  return annotation !== undefined && annotation.Bool !== "false";
}

function column(property: Member): Column {
  const autoUnique = flagged(property, "AutoUnique");
  return {
    name: property.Name,
    type: fieldType(property.Type ?? "", term(property, "DateType")?.String),
    label: usableLabel(term(property, "Description")?.String),
    maxLength: facet(property.MaxLength),
    precision: facet(property.Precision),
    scale: facet(property.Scale),
    readOnly: autoUnique || /\bRead$/.test(term(property, "Permissions")?.EnumMember ?? ""),
    mandatory: flagged(property, "Mandatory"),
    autoUnique,
  };
}

function link(property: Member): Link {
  const type = property.Type ?? "";
  return {
    property: property.Name,
    type: bareName(type),
    single: !type.startsWith("Collection("),
    label: usableLabel(term(property, "Description")?.String),
  };
}

function entityType(name: string, xml: string): EntityType {
  const body: TypeBody = typeParser.parse(xml);
  return {
    name,
    label: usableLabel(term(body, "Description")?.String),
    key: body.Key?.PropertyRef?.map((reference) => reference.Name) ?? [],
    columns: body.Property?.map(column) ?? [],
    links: body.NavigationProperty?.map(link) ?? [],
  };
}

export function parseEdmx(xml: string): Schema {
  if (/^(<\?xml[^>]*>\s*)?(<!doctype html|<html)/i.test(xml)) throw notASchema("it is a web page");
  if (xml.includes("<!ENTITY")) throw notASchema("it declares XML entities, which are refused");
  // The parser accepts a cut-off document in silence.
  const verdict = XMLValidator.validate(xml);
  if (verdict !== true) {
    throw notASchema(`its XML is cut off or broken (line ${verdict.err.line}: ${verdict.err.msg.slice(0, 120)})`);
  }

  const outline: Outline = outlineParser.parse(xml);
  const schemas = outline.Edmx?.DataServices?.Schema ?? [];
  const sets = schemas.flatMap((schema) => schema.EntityContainer?.EntitySet ?? []);
  const types = new Map<string, string | EntityType>(
    schemas.flatMap((schema) => schema.EntityType ?? []).map((type) => [type.Name, type["#text"] ?? ""]),
  );
  return {
    sets: new Map(sets.map((set) => [set.Name, bareName(set.EntityType ?? "")])),
    type(name) {
      const found = types.get(name);
      if (typeof found !== "string") return found;
      const parsed = entityType(name, found);
      types.set(name, parsed);
      return parsed;
    },
  };
}
