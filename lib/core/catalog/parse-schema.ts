import { parseCsdl } from "./csdl";
import { notASchema } from "./declared";
import { parseEdmx } from "./edmx";
import type { Schema } from "./schema";

function parse(text: string): Schema {
  if (text.startsWith("<")) return parseEdmx(text);
  if (text.startsWith("{")) return parseCsdl(text);
  throw notASchema(text === "" ? "it is empty" : "it is neither XML nor JSON");
}

/** Reads `GetMetadataFor`, which may hold the form's types and no container. Gives nothing if it is not of that form. */
export function parseFormSchema(form: string, text: string): Schema | undefined {
  if (text.trim() === "") return undefined;
  const schema = parse(text.trim());
  const type = schema.sets.get(form) ?? form;
  return schema.type(type) && { ...schema, sets: new Map([[form, type]]) };
}

/** Reads `$metadata`. A server may answer the same request with XML or with CSDL JSON, so the text decides. */
export function parseSchema(text: string): Schema {
  const schema = parse(text.trim());
  if (schema.sets.size === 0) throw notASchema("it declares no forms");
  return schema;
}
