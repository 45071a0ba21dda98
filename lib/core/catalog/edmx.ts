import { SaxesParser } from "saxes";
import { bareName, facet, fieldType, notASchema, usableLabel } from "./declared";
import type { Column, EntityType, Link, Schema } from "./schema";

interface XmlElement {
  tag: string;
  attributes: Partial<Record<string, string>>;
  children: XmlElement[];
  text: string;
}

type Members = Pick<EntityType, "columns" | "links">;

const localName = (tag: string): string => tag.slice(tag.indexOf(":") + 1);

const childrenNamed = ({ children }: XmlElement, name: string): XmlElement[] =>
  children.filter(({ tag }) => tag === name);

function findAnnotation(owner: XmlElement, term: string): XmlElement | undefined {
  return childrenNamed(owner, "Annotation").find(({ attributes }) => attributes.Term?.endsWith(`.${term}`));
}

/** An annotation's value is an attribute or a child element. */
function annotated(owner: XmlElement, term: string, kind: "String" | "Bool" | "EnumMember"): string | undefined {
  const annotation = findAnnotation(owner, term);
  return annotation && (annotation.attributes[kind] ?? childrenNamed(annotation, kind)[0]?.text.trim());
}

function flagged(property: XmlElement, term: string): boolean {
  return findAnnotation(property, term) !== undefined && annotated(property, term, "Bool") !== "false";
}

const readLabel = (owner: XmlElement): string | undefined => usableLabel(annotated(owner, "Description", "String"));

function column(property: XmlElement): Column {
  const { Name = "", Type = "", MaxLength, Precision, Scale } = property.attributes;
  const autoUnique = flagged(property, "AutoUnique");
  return {
    name: Name,
    type: fieldType(Type, annotated(property, "DateType", "String")),
    label: readLabel(property),
    maxLength: facet(MaxLength),
    precision: facet(Precision),
    scale: facet(Scale),
    readOnly: autoUnique || /\bRead$/.test(annotated(property, "Permissions", "EnumMember") ?? ""),
    mandatory: flagged(property, "Mandatory"),
    autoUnique,
  };
}

function link(property: XmlElement): Link {
  const { Name = "", Type = "" } = property.attributes;
  return {
    property: Name,
    type: bareName(Type),
    single: !Type.startsWith("Collection("),
    label: readLabel(property),
  };
}

function createParser(options?: { fragment: boolean }): SaxesParser<{ xmlns: false }> {
  const parser = new SaxesParser({ ...options, xmlns: false });
  parser.on("error", ({ message }) => {
    const fault = message.replace(/^[\d:]+ /, "");
    // People type the labels, and one stray character in one of them must not cost the whole schema.
    if (/^(disallowed character|malformed character entity|undefined entity)\.$/.test(fault)) return;
    throw notASchema(`its XML is cut off or broken (line ${parser.line}: ${fault.slice(0, 120)})`);
  });
  return parser;
}

/** The elements of a piece of XML, as the children of one that has no name. */
function parseFragment(xml: string): XmlElement {
  const parser = createParser({ fragment: true });
  const root: XmlElement = { tag: "", attributes: {}, children: [], text: "" };
  const open = [root];
  parser.on("opentag", ({ name, attributes }) => {
    const element = { tag: localName(name), attributes, children: [], text: "" };
    open.at(-1)?.children.push(element);
    open.push(element);
  });
  parser.on("text", (text) => {
    (open.at(-1) ?? root).text += text;
  });
  parser.on("closetag", () => void open.pop());
  parser.write(xml).close();
  return root;
}

function parseMembers(xml: string): Members {
  const type = parseFragment(xml);
  return {
    columns: childrenNamed(type, "Property").map(column),
    links: childrenNamed(type, "NavigationProperty").map(link),
  };
}

/** The members of every type of a 10 MB schema are slow to make and large to hold, and a menu wants only the labels. */
function entityType(name: string, key: string[], ownAnnotations: string, xml: string): EntityType {
  let parsed: Members | undefined;
  function members(): Members {
    parsed ??= parseMembers(xml);
    return parsed;
  }
  return {
    name,
    label: readLabel(parseFragment(ownAnnotations)),
    key,
    get columns() {
      return members().columns;
    },
    get links() {
      return members().links;
    },
  };
}

/** One pass over the whole document proves that it is whole, and finds each type's text. */
export function parseEdmx(xml: string): Schema {
  if (/^(<\?xml[^>]*>\s*)?(<!doctype html|<html)/i.test(xml)) throw notASchema("it is a web page");
  if (xml.includes("<!ENTITY")) throw notASchema("it declares XML entities, which are refused");
  const sets = new Map<string, string>();
  const types = new Map<string, EntityType>();
  const parser = createParser();
  let type: { start: number; depth: number; childStart: number; annotations: string; key: string[] } | undefined;
  parser.on("opentag", ({ name, attributes }) => {
    const { position } = parser;
    if (type) {
      if (++type.depth === 2 && localName(name) === "PropertyRef") type.key.push(attributes.Name ?? "");
    } else if (localName(name) === "EntityType")
      type = { start: position, depth: 0, childStart: position, annotations: "", key: [] };
    else if (localName(name) === "EntitySet") sets.set(attributes.Name ?? "", bareName(attributes.EntityType ?? ""));
  });
  parser.on("closetag", ({ name, attributes: { Name = "" }, isSelfClosing }) => {
    if (!type) return;
    const { position } = parser;
    if (type.depth === 0) {
      const body = isSelfClosing ? "" : xml.slice(type.start, xml.lastIndexOf("<", position - 1));
      types.set(Name, entityType(Name, type.key, type.annotations, body));
      type = undefined;
    } else if (--type.depth === 0) {
      if (localName(name) === "Annotation") type.annotations += xml.slice(type.childStart, position);
      type.childStart = position;
    }
  });
  parser.write(xml).close();
  return { sets, type: (name) => types.get(name) };
}
