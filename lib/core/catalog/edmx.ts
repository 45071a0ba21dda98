import { XMLParser } from "fast-xml-parser";
import { SaxesParser } from "saxes";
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
  sets: Map<string, string>;
  /** Parsing every type of a 10 MB schema takes most of a second, so each is kept as text until it is wanted. */
  types: Map<string, string | EntityType>;
}

const LISTS = new Set(["Property", "NavigationProperty", "PropertyRef", "Annotation"]);

const typeParser = new XMLParser({
  ignoreAttributes: false,
  attributeNamePrefix: "",
  removeNSPrefix: true,
  parseTagValue: false,
  isArray: (name, _path, _leaf, attribute) => !attribute && LISTS.has(name),
  // Hebrew labels come as numeric character references, which only this decodes.
  htmlEntities: true,
});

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

/** One pass over the whole document, which also proves that it is whole: `typeParser` accepts a cut-off one in silence. */
function readOutline(xml: string): Outline {
  const outline: Outline = { sets: new Map(), types: new Map() };
  const parser = new SaxesParser();
  const isNamed = (tag: string, name: string): boolean => tag === name || tag.endsWith(`:${name}`);
  let typeStart: number | undefined;
  parser.on("opentag", ({ name, attributes }) => {
    if (typeStart !== undefined) return;
    if (isNamed(name, "EntityType")) typeStart = parser.position;
    else if (isNamed(name, "EntitySet")) outline.sets.set(attributes.Name ?? "", bareName(attributes.EntityType ?? ""));
  });
  parser.on("closetag", ({ name, attributes, isSelfClosing }) => {
    if (!isNamed(name, "EntityType")) return;
    const body = isSelfClosing ? "" : xml.slice(typeStart, xml.lastIndexOf("<", parser.position - 1));
    outline.types.set(attributes.Name ?? "", body);
    typeStart = undefined;
  });
  parser.on("error", ({ message }) => {
    const fault = message.replace(/^[\d:]+ /, "");
    // People type the labels, and one stray character in one of them must not cost the whole schema.
    if (/^(disallowed character|malformed character entity|undefined entity)\.$/.test(fault)) return;
    throw notASchema(`its XML is cut off or broken (line ${parser.line}: ${fault.slice(0, 120)})`);
  });
  parser.write(xml).close();
  return outline;
}

export function parseEdmx(xml: string): Schema {
  if (/^(<\?xml[^>]*>\s*)?(<!doctype html|<html)/i.test(xml)) throw notASchema("it is a web page");
  if (xml.includes("<!ENTITY")) throw notASchema("it declares XML entities, which are refused");
  const { sets, types } = readOutline(xml);
  return {
    sets,
    type(name) {
      const found = types.get(name);
      if (typeof found !== "string") return found;
      const parsed = entityType(name, found);
      types.set(name, parsed);
      return parsed;
    },
  };
}
