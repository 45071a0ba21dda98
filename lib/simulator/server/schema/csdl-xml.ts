import type { Column, EntityType, Link, Schema } from "@/lib/core/catalog/schema";
import {
  getEdmType,
  listAnnotations,
  listFacets,
  NAMESPACE,
  PERMISSIONS,
  reachableTypes,
} from "@/lib/simulator/server/model/csdl";

const READ_ONLY = `<Annotation Term="${PERMISSIONS}"><EnumMember>Org.OData.Core.V1.Permission/Read</EnumMember></Annotation>`;

export function toEdmx(schema: Schema): string {
  const sets = [...schema.sets].map(([Name, type]) =>
    element("EntitySet", { Name, EntityType: `${NAMESPACE}.${type}` }),
  );
  const content = [
    ...reachableTypes(schema).map(entityType),
    element("EntityContainer", { Name: "DefaultContainer" }, sets),
  ];
  const services = element("edmx:DataServices", {}, [
    element("Schema", { Namespace: NAMESPACE, xmlns: "http://docs.oasis-open.org/odata/ns/edm" }, content),
  ]);
  const attributes = { Version: "4.0", "xmlns:edmx": "http://docs.oasis-open.org/odata/ns/edmx" };
  return `<?xml version="1.0" encoding="UTF-8"?>\n${element("edmx:Edmx", attributes, [services])}`;
}

function entityType(type: EntityType): string {
  const parts = type.key.map((Name) => element("PropertyRef", { Name }));
  return element("EntityType", { Name: type.name }, [
    ...(parts.length > 0 ? [element("Key", {}, parts)] : []),
    ...type.columns.map((column) => property(type, column)),
    ...type.links.map(navigation),
    ...annotations(type),
  ]);
}

function property(type: EntityType, column: Column): string {
  const attributes = { Name: column.name, Type: getEdmType(type, column), ...Object.fromEntries(listFacets(column)) };
  return element("Property", attributes, [...annotations(column), ...(column.readOnly ? [READ_ONLY] : [])]);
}

function navigation(link: Link): string {
  const type = `${NAMESPACE}.${link.type}`;
  const attributes = { Name: link.property, Type: link.single ? type : `Collection(${type})`, ContainsTarget: true };
  return element("NavigationProperty", attributes, annotations(link));
}

function annotations(item: EntityType | Link | Column): string[] {
  return listAnnotations(item).map(([Term, value]) =>
    element("Annotation", { Term, [value === true ? "Bool" : "String"]: value }),
  );
}

function element(name: string, attributes: Record<string, string | number | boolean>, children: string[] = []): string {
  const written = Object.entries(attributes).map(([key, value]) => ` ${key}="${escaped(String(value))}"`);
  return `<${name}${written.join("")}>${children.join("\n")}</${name}>`;
}

/** Priority writes Hebrew, too, as character references. */
function escaped(text: string): string {
  return text.replace(/[&<>"]|[^ -~]/gu, (letter) => `&#x${letter.codePointAt(0)?.toString(16).toUpperCase()};`);
}
