import { closest } from "fastest-levenshtein";
import * as z from "zod";
import { Failure } from "@/lib/core/errors/failure";
import { type Quirks, quirksSchema, withDefaults } from "./model/quirks";

export interface Switch {
  name: string;
  /** The default first. */
  values: string;
  description: string;
}

const DEFAULTS: Record<string, unknown> = withDefaults({});

export function listSwitches(): Switch[] {
  return Object.entries(quirksSchema.shape).map(([name, schema]) => {
    const inner = schema.unwrap();
    const choices = inner instanceof z.ZodEnum ? inner.options : [DEFAULTS[name]];
    return { name, values: choices.join(", ") || "none", description: schema.description ?? "" };
  });
}

/** Reads switches as they are typed: `rowCap=500`, `loginLock=true`, or `loginLock` alone. */
export function parseSwitches(settings: string[]): Quirks {
  const entries = settings.map((setting) => {
    const [name = "", text = "true"] = setting.split(/=(.*)/s).map((part) => part.trim());
    if (!Object.hasOwn(DEFAULTS, name)) {
      throw new Failure(
        "invalid_input",
        `The simulator has no switch '${name}'.`,
        `Did you mean ${closest(name, Object.keys(DEFAULTS))}?`,
      );
    }
    return [name, typedLike(DEFAULTS[name], text)];
  });
  return withDefaults(Object.fromEntries(entries));
}

function typedLike(example: unknown, text: string): unknown {
  if (Array.isArray(example)) return text.split(/[\s,]+/).filter(Boolean);
  if (typeof example === "boolean") return z.stringbool().safeParse(text).data ?? text;
  return typeof example === "number" && text !== "" ? Number(text) : text;
}
