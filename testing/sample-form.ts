import type { Field, Form } from "@/lib/core/catalog/form";
import type { FieldType } from "@/lib/core/catalog/schema";

export function sampleField(name: string, type: FieldType = "text", more: Partial<Field> = {}): Field {
  return { name, type, label: { he: name, en: name }, readOnly: false, mandatory: false, autoUnique: false, ...more };
}

export function sampleForm(name: string, key: string[], fields: Field[]): Form {
  return { name, property: name, type: name, title: { he: name, en: name }, single: false, key, fields, subforms: [] };
}
