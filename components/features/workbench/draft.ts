import { create } from "zustand";

/** The part of JSON Schema that tools use. */
export interface JsonSchema {
  type?: unknown;
  description?: string;
  enum?: unknown[];
  default?: unknown;
  properties?: Record<string, JsonSchema>;
  required?: string[];
  items?: JsonSchema;
  additionalProperties?: unknown;
}

/** What has been typed so far, in the shape of its schema. Every leaf is text until the call is made. */
export type ArgumentDraft = string | ArgumentDraft[] | { [name: string]: ArgumentDraft };

export type InputKind = "choice" | "text" | "number" | "json" | "group" | "list" | "entries";

/** A member of an object whose names the schema leaves open, such as a row's values. */
export type DraftEntry = { name: string; kind: "text" | "number" | "json"; value: string };

export class Mistake extends Error {
  readonly fault: "number" | "json" | "object" | "unnamed" | "twice";
  readonly where: string;

  constructor(fault: Mistake["fault"], where: string) {
    super(`${where}: ${fault}`);
    this.fault = fault;
    this.where = where;
  }
}

export function getInputKind(schema: JsonSchema): InputKind {
  if (schema.enum || schema.type === "boolean") return "choice";
  if (schema.type === "string") return "text";
  if (schema.type === "number" || schema.type === "integer") return "number";
  if (schema.type === "array") return "list";
  if (schema.type === "object") return schema.properties && schema.additionalProperties !== true ? "group" : "entries";
  return "json";
}

export const listChoices = (schema: JsonSchema): unknown[] => schema.enum ?? [true, false];

export function emptyDraft(schema: JsonSchema): ArgumentDraft {
  const shape = getInputKind(schema);
  if (shape === "list" || shape === "entries") return [];
  if (shape !== "group") return "";
  const members = Object.entries(schema.properties ?? {});
  // Nobody should write by leaving a field as it was.
  return Object.fromEntries(members.map(([name, member]) => [name, name === "dry_run" ? "true" : emptyDraft(member)]));
}

function parsed(kind: DraftEntry["kind"], text: string, where: string): unknown {
  if (kind === "text") return text;
  if (kind === "number") {
    if (/^-?(\d+\.?\d*|\.\d+)$/.test(text.trim())) return Number(text);
    throw new Mistake("number", where);
  }
  try {
    return JSON.parse(text);
  } catch {
    throw new Mistake("json", where);
  }
}

function buildObject(entries: DraftEntry[], where: string): Record<string, unknown> {
  const members = new Map<string, unknown>();
  for (const { name: typed, kind, value } of entries) {
    const name = typed.trim();
    if (name === "" && value === "") continue;
    if (name === "") throw new Mistake("unnamed", where);
    if (members.has(name)) throw new Mistake("twice", `${where}.${name}`);
    members.set(name, parsed(kind, value, `${where}.${name}`));
  }
  return Object.fromEntries(members);
}

/** What is left blank is left out, so that the server's own check of what is required is the one that speaks. */
function toJson(schema: JsonSchema, draft: ArgumentDraft | undefined, where: string, required: boolean): unknown {
  if (draft === undefined || draft === "") return undefined;
  const unlessEmpty = (value: object): unknown => (required || Object.keys(value).length > 0 ? value : undefined);
  const shape = getInputKind(schema);
  switch (shape) {
    case "choice":
      return listChoices(schema).find((choice) => String(choice) === draft);
    case "entries":
      return unlessEmpty(buildObject(draft as DraftEntry[], where));
    case "list":
      return unlessEmpty(
        (draft as ArgumentDraft[])
          .map((item, index) => toJson(schema.items ?? {}, item, `${where}[${index}]`, false))
          .filter((item) => item !== undefined),
      );
    case "group":
      return unlessEmpty(buildArguments(schema, draft, `${where}.`));
    default:
      return parsed(shape, draft as string, where);
  }
}

/** Throws a `Mistake` for what cannot be turned into JSON. */
export function buildArguments(schema: JsonSchema, draft: ArgumentDraft, prefix = ""): Record<string, unknown> {
  const members = Object.entries(schema.properties ?? {}).map(([name, member]) => [
    name,
    toJson(
      member,
      (draft as Record<string, ArgumentDraft>)[name],
      prefix + name,
      schema.required?.includes(name) ?? false,
    ),
  ]);
  return Object.fromEntries(members.filter(([, value]) => value !== undefined));
}

export function argumentsInJson(text: string): Record<string, unknown> {
  const value = parsed("json", text, "JSON");
  if (typeof value !== "object" || value === null || Array.isArray(value)) throw new Mistake("object", "JSON");
  return value as Record<string, unknown>;
}

interface Bench {
  role?: string;
  tool?: string;
  /** By tool. One that has `json` is being edited as text. */
  typed: Record<string, { draft: ArgumentDraft; json?: string }>;
}

/** Outlives the page, so that a look at a form or at the traffic loses nothing that was typed. */
export const useBench = create<Bench>(() => ({ typed: {} }));
