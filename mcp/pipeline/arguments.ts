import { Failure } from "@/lib/core/errors/failure";
import { isObject } from "@/lib/core/manifest/json";
import { localize } from "@/lib/core/text/localize";
import { AS_JSON, type ObjectSchema, type SchemaNode } from "./json-schema";

/** n8n adds these to every call, and its model can neither see nor remove them. */
const ADDED_BY_N8N = ["toolCallId", "tool", "sessionId", "action", "chatInput"];

function parseJson(text: string, name: string, type: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new Failure(
      "invalid_input",
      localize("errors.argumentNotJson", { name, type }),
      `Give ${name} as a JSON ${type}.`,
    );
  }
}

/** Whether a client only filled in an argument that was left out. What a condition compares with may really be empty. */
function isFiller(name: string, value: unknown, owner: Record<string, unknown>, isRequired: boolean): boolean {
  if (value === null) return true;
  if (isRequired || name === (owner.op === "in" ? "values" : "value")) return false;
  if (Array.isArray(value)) return value.every((item) => item === "" || item === null);
  return value === "" || value === "null" || (isObject(value) && Object.keys(value).length === 0);
}

function retypeMembers({ properties = {}, required }: SchemaNode, given: Record<string, unknown>): unknown {
  const entries = Object.entries(given).flatMap(([name, value]) => {
    const schema = Object.hasOwn(properties, name) ? properties[name] : undefined;
    if (!schema) return [[name, value]];
    return isFiller(name, value, given, required?.includes(name) ?? false) ? [] : [[name, retype(schema, value, name)]];
  });
  return Object.fromEntries(entries);
}

/** An object whose names are free, such as the values to write. What is in it is taken exactly as it is. */
function unwrapFreeForm({ [AS_JSON]: text, ...members }: Record<string, unknown>, name: string): unknown {
  if (text === undefined || text === null || text === "") return members;
  const inner = typeof text === "string" ? parseJson(text, name, "object") : text;
  if (isObject(inner) && Object.keys(inner).every((key) => !Object.hasOwn(members, key) || members[key] === inner[key]))
    return { ...members, ...inner };
  throw new Failure(
    "invalid_input",
    localize("errors.argumentNotJson", { name, type: "object" }),
    `Give each member once, in ${name} itself or in its ${AS_JSON}.`,
  );
}

function retype(schema: SchemaNode, given: unknown, name: string): unknown {
  const { type, items } = schema;
  const isText = typeof given === "string";
  if (type === "boolean" && isText && /^(true|false)$/i.test(given)) return given.toLowerCase() === "true";
  if ((type === "integer" || type === "number") && isText && /^-?\d+(\.\d+)?$/.test(given)) return Number(given);
  if (type === "string" && Number.isSafeInteger(given)) return String(given);
  if (type !== "object" && type !== "array") return given;
  const value = isText ? parseJson(given, name, type) : given;
  if (Array.isArray(value)) return items ? value.map((item) => retype(items, item, name)) : value;
  if (!isObject(value)) return value;
  return schema.additionalProperties === true ? unwrapFreeForm(value, name) : retypeMembers(schema, value);
}

/**
 * Undoes what clients do to a model's arguments, which the model therefore cannot mend: they send numbers, flags, lists
 * and objects as text, fill in what was left out, and add arguments of their own. A misspelt argument stays, to be refused.
 */
export function unwrapArguments(schema: ObjectSchema, given: Record<string, unknown>): unknown {
  const own = Object.entries(given).filter(([name]) => !ADDED_BY_N8N.includes(name) || schema.properties?.[name]);
  return retypeMembers(schema, Object.fromEntries(own));
}
