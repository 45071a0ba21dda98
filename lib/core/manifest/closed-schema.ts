import { loadPackage } from "@/lib/core/packages/load-package";
import { isObject, type JsonObject } from "./json";

/** Says what is wrong with a value, if anything. */
export type Validate = (value: unknown) => string | undefined;

const FOR_INNER_VALUES = ["items", "prefixItems", "additionalItems", "additionalProperties"];
const FOR_THE_SAME_VALUE = ["allOf", "anyOf", "oneOf", "then", "else"];
const DECLARING = ["properties", "patternProperties", "$ref", ...FOR_THE_SAME_VALUE];

const declaresFields = (schema: unknown): boolean => isObject(schema) && DECLARING.some((keyword) => keyword in schema);

/**
 * JSON Schema lets in any field that a schema does not mention. This turns that around wherever fields are declared,
 * unless the schema itself allows more. `isWhole` is false for a part that shares its value with other parts.
 */
function closed(schema: unknown, isWhole: boolean): unknown {
  if (Array.isArray(schema)) return schema.map((item) => closed(item, isWhole));
  if (!isObject(schema)) return schema;
  const each = (named: JsonObject, whole: boolean): JsonObject =>
    Object.fromEntries(Object.entries(named).map(([name, inner]) => [name, closed(inner, whole)]));
  const parts = Object.entries(schema).map(([keyword, value]) => {
    if (FOR_INNER_VALUES.includes(keyword)) return [keyword, closed(value, true)];
    // A part that declares nothing must not open the parts that it is added to.
    if (keyword === "allOf" && Array.isArray(value))
      return [keyword, value.map((part) => (declaresFields(part) ? closed(part, false) : part))];
    if (FOR_THE_SAME_VALUE.includes(keyword)) return [keyword, closed(value, false)];
    if (!isObject(value)) return [keyword, value];
    if (keyword === "properties" || keyword === "patternProperties") return [keyword, each(value, true)];
    return [keyword, keyword === "$defs" || keyword === "definitions" ? each(value, false) : value];
  });
  const declares = declaresFields(schema);
  const isFreeForm = !declares && !("required" in schema);
  return {
    ...((isFreeForm || (declares && isWhole)) && { unevaluatedProperties: isFreeForm }),
    ...Object.fromEntries(parts),
  };
}

export function closedValidator({ $schema, ...schema }: JsonObject): Validate {
  // Drafts before 2020 write a tuple differently.
  const Engine = /draft-0|2019/.test(String($schema))
    ? loadPackage("ajv/dist/2019.js").Ajv2019
    : loadPackage("ajv/dist/2020.js").Ajv2020;
  const ajv = new Engine({ strict: false, meta: false, validateSchema: false, validateFormats: false });
  try {
    const validate = ajv.compile(closed(schema, true) as JsonObject);
    return (value) => {
      if (validate(value) === true) return undefined;
      const { instancePath = "", params = {}, message = "is not as declared" } = validate.errors?.at(-1) ?? {};
      const undeclared = params.unevaluatedProperty ?? params.additionalProperty;
      return undeclared === undefined
        ? `${instancePath || "/"} ${message}`
        : `${instancePath}/${undeclared} is not declared`;
    };
  } catch (error) {
    return () => `the declared schema cannot be used: ${(error as Error).message}`;
  }
}
