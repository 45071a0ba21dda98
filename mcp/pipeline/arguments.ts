import { Failure } from "@/lib/core/errors/failure";
import { localize } from "@/lib/core/text/localize";
import type { ObjectSchema } from "./json-schema";

/** Some clients send an object or a list as a JSON string, and some models send null for what they leave out. */
export function unwrapArguments(schema: ObjectSchema, given: Record<string, unknown>): Record<string, unknown> {
  const entries = Object.entries(given).flatMap(([name, value]): [string, unknown][] => {
    const type = schema.properties?.[name]?.type;
    if (value === null && type) return [];
    if (typeof value !== "string" || (type !== "object" && type !== "array")) return [[name, value]];
    try {
      return [[name, JSON.parse(value)]];
    } catch {
      throw new Failure(
        "invalid_input",
        localize("errors.argumentNotJson", { name, type }),
        `Give ${name} as a JSON ${type}.`,
      );
    }
  });
  return Object.fromEntries(entries);
}
