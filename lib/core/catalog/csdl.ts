import { bareName, facet, fieldType, notASchema, usableLabel } from "./declared";
import type { Column, EntityType, Link, Schema } from "./schema";

type Node = Record<string, unknown>;

/** Keywords (`$`) and annotations (`@`) sit beside a node's named members. */
function members(node: Node): [string, Node][] {
  return Object.entries(node).filter(
    (entry): entry is [string, Node] => !/[$@]/.test(entry[0]) && typeof entry[1] === "object" && entry[1] !== null,
  );
}

function term(node: Node, name: string): unknown {
  return Object.entries(node).find(([key]) => key.startsWith("@") && key.endsWith(`.${name}`))?.[1];
}

function column([name, node]: [string, Node]): Column {
  const autoUnique = term(node, "AutoUnique") === true;
  return {
    name,
    type: fieldType(String(node.$Type ?? "Edm.String"), term(node, "DateType")),
    label: usableLabel(term(node, "Description")),
    maxLength: facet(node.$MaxLength),
    precision: facet(node.$Precision),
    scale: facet(node.$Scale),
    readOnly: autoUnique || term(node, "Permissions") === "Read",
    mandatory: term(node, "Mandatory") === true,
    autoUnique,
  };
}

function link([property, node]: [string, Node]): Link {
  return {
    property,
    type: bareName(String(node.$Type)),
    single: node.$Collection !== true,
    label: usableLabel(term(node, "Description")),
  };
}

function entityType(name: string, node: Node): EntityType {
  const isLink = ([, member]: [string, Node]): boolean => member.$Kind === "NavigationProperty";
  const declared = members(node);
  return {
    name,
    label: usableLabel(term(node, "Description")),
    key: Array.isArray(node.$Key) ? node.$Key.map(String) : [],
    columns: declared.filter((member) => !isLink(member)).map(column),
    links: declared.filter(isLink).map(link),
  };
}

export function parseCsdl(json: string): Schema {
  let document: Node;
  try {
    document = JSON.parse(json);
  } catch (error) {
    throw notASchema(`its JSON is cut off or broken (${(error as Error).message})`);
  }
  const sets = new Map<string, string>();
  const types = new Map<string, EntityType>();
  for (const [name, node] of members(document).flatMap(([, namespace]) => members(namespace))) {
    if (node.$Kind === "EntityType") types.set(name, entityType(name, node));
    if (node.$Kind !== "EntityContainer") continue;
    for (const [set, declared] of members(node)) {
      if (declared.$Collection === true) sets.set(set, bareName(String(declared.$Type)));
    }
  }
  return { sets, type: (name) => types.get(name) };
}
