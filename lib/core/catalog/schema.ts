/** `date` is a calendar day. A moment that the schema does not mark as a day is `datetime`. */
export type FieldType = "text" | "integer" | "decimal" | "date" | "datetime";

export interface Column {
  name: string;
  type: FieldType;
  /** The tenant's own label, in whatever language it has. */
  label?: string;
  maxLength?: number;
  precision?: number;
  scale?: number;
  readOnly: boolean;
  mandatory: boolean;
  /** An internal number that Priority assigns, such as ORD. */
  autoUnique: boolean;
}

export interface Link {
  /** The navigation property, such as ORDERITEMS_SUBFORM. */
  property: string;
  /** The child's entity type, without its namespace. The schema need not define it. */
  type: string;
  single: boolean;
  label?: string;
}

export interface EntityType {
  name: string;
  label?: string;
  /** In key order, which is not column order. Empty for a keyless type. */
  key: string[];
  columns: Column[];
  links: Link[];
}

/** A tenant's `$metadata`, as it was declared. */
export interface Schema {
  /** The top-level forms: each entity set's name, and the name of its type. */
  sets: ReadonlyMap<string, string>;
  type(name: string): EntityType | undefined;
  /** It has only the forms that were asked for one by one. */
  partial?: true;
}
