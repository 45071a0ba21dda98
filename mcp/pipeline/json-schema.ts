import * as z from "zod";

export type SchemaNode = {
  type?: string;
  properties?: Record<string, SchemaNode>;
  required?: string[];
  items?: SchemaNode;
  additionalProperties?: boolean;
};

export type ObjectSchema = SchemaNode & { type: "object" };

/**
 * The one declared member of an object whose names are free. Gemini refuses an object that declares none, and a model
 * that is held to the declared names still has a way to say anything.
 */
export const AS_JSON = "as_json";

/**
 * One schema that a model provider dislikes makes it refuse the whole request, so these keep to what all accept: no
 * references, and no unions or keyword beyond the plainest. The server enforces the rest by itself.
 */
export function plainSchema(schema: z.ZodObject, io: "input" | "output"): ObjectSchema {
  const { $schema: _, ...plain } = z.toJSONSchema(schema, {
    io,
    override({ jsonSchema: node }) {
      if (node.propertyNames) {
        node.additionalProperties = true;
        if (io === "input")
          node.properties = { [AS_JSON]: { type: "string", description: "Or all of it as JSON text" } };
      }
      // A result is checked strictly before it leaves. A client need not, and so survives a field that is added later.
      if (io === "output") delete node.additionalProperties;
      // Copilot Studio reads it as a flag, as OpenAPI 2 has it, and fails on a number.
      delete node.exclusiveMinimum;
      for (const keyword of ["propertyNames", "minLength", "maxLength", "maxItems"]) delete node[keyword];
      if (node.maximum === Number.MAX_SAFE_INTEGER) delete node.maximum;
      if (node.minimum === Number.MIN_SAFE_INTEGER) delete node.minimum;
      if (Array.isArray(node.default)) delete node.default;
    },
  });
  return plain as ObjectSchema;
}
