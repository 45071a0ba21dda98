import { z } from "zod";

export interface ObjectSchema {
  type: "object";
  properties?: Record<string, { type?: string }>;
  [keyword: string]: unknown;
}

/**
 * One schema that a model provider dislikes makes it refuse the whole request, so these keep to what all accept: no
 * references, and no unions or keyword beyond the plainest. The server enforces the rest by itself.
 */
export function plainSchema(schema: z.ZodObject, io: "input" | "output"): ObjectSchema {
  const { $schema: _, ...plain } = z.toJSONSchema(schema, {
    io,
    override({ jsonSchema: node }) {
      if (node.propertyNames) node.additionalProperties = true;
      for (const keyword of ["propertyNames", "minLength", "maxLength", "maxItems"]) delete node[keyword];
      if (node.maximum === Number.MAX_SAFE_INTEGER) delete node.maximum;
      if (node.minimum === Number.MIN_SAFE_INTEGER) delete node.minimum;
      if (Array.isArray(node.default)) delete node.default;
    },
  });
  return plain as ObjectSchema;
}
