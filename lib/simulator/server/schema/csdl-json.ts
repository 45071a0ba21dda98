import type { Column, EntityType, Link, Schema } from "@/lib/core/catalog/schema";
import {
  getEdmType,
  listAnnotations,
  listFacets,
  NAMESPACE,
  PERMISSIONS,
  reachableTypes,
} from "@/lib/simulator/server/model/csdl";

export function toCsdlJson(schema: Schema): string {
  const sets = [...schema.sets].map(([name, type]) => [name, { $Collection: true, $Type: `${NAMESPACE}.${type}` }]);
  return JSON.stringify({
    $Version: "4.0",
    $EntityContainer: `${NAMESPACE}.DefaultContainer`,
    [NAMESPACE]: {
      ...Object.fromEntries(reachableTypes(schema).map((type) => [type.name, entityType(type)])),
      DefaultContainer: { $Kind: "EntityContainer", ...Object.fromEntries(sets) },
    },
  });
}

function entityType(type: EntityType): object {
  return {
    $Kind: "EntityType",
    $Key: type.key.length > 0 ? type.key : undefined,
    ...Object.fromEntries(type.columns.map((column) => [column.name, property(column, getEdmType(type, column))])),
    ...Object.fromEntries(type.links.map((link) => [link.property, navigation(link)])),
    ...annotations(type),
  };
}

function property(column: Column, edmType: string): object {
  return {
    $Type: edmType === "Edm.String" ? undefined : edmType,
    $Nullable: true,
    ...Object.fromEntries(listFacets(column).map(([facet, value]) => [`$${facet}`, value])),
    ...annotations(column),
    [`@${PERMISSIONS}`]: column.readOnly ? "Read" : undefined,
  };
}

function navigation(link: Link): object {
  return {
    $Kind: "NavigationProperty",
    $Collection: link.single ? undefined : true,
    $Type: `${NAMESPACE}.${link.type}`,
    $ContainsTarget: true,
    ...annotations(link),
  };
}

function annotations(item: EntityType | Link | Column): object {
  return Object.fromEntries(listAnnotations(item).map(([term, value]) => [`@${term}`, value]));
}
