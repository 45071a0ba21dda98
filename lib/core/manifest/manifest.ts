import * as z from "zod";

export const publicKey = z
  .string()
  .regex(/^ed25519:[\w-]{43}$/, "must be a public key as `manifest sign` prints it, starting with ed25519:");

export const host = z
  .string()
  .regex(
    /^(?:(?:\*\.[a-z\d-]+\.)?[a-z\d-]+(?:\.[a-z\d-]+)*|\[[a-f\d:]+\])(?::\d{1,5})?$/i,
    "must be a host such as api.example.com, *.example.com or 127.0.0.1:8080, with no scheme or path",
  );

const jsonSchema = z.record(z.string(), z.unknown());
const phrases = z.array(z.string().min(1));

export const definitionSchema = z.looseObject({
  name: z.string().min(1),
  inputSchema: jsonSchema.optional(),
  outputSchema: jsonSchema.optional(),
});

const tool = z.strictObject({
  hosts: z.array(host).describe("The hosts that it may contact"),
  reads: phrases.describe("The data that it reads, in words"),
  writes: phrases.describe("The data that it writes, in words"),
  side_effects: phrases.describe("Whatever else it causes, in words"),
  definition: definitionSchema.describe("The tool exactly as the server lists it"),
});

// Nothing here has a default: a signature covers what the file says, not what a later release would add to it.
export const manifestSchema = z.strictObject({
  version: z.literal(1),
  server: z.string().min(1).describe("The name under which the panel shows it"),
  instructions: z.string().optional().describe("What the server tells an agent on connecting"),
  writable_folders: phrases.optional().describe("Where a confined server may write, besides a temporary folder"),
  tools: z.array(tool).superRefine((tools, context) => {
    const names = tools.map(({ definition }) => definition.name);
    const twice = names.findIndex((name, index) => names.indexOf(name) < index);
    if (twice >= 0) context.addIssue({ code: "custom", path: [twice], message: `${names[twice]} is listed twice` });
  }),
  signature: z.strictObject({ key: publicKey, value: z.string() }).optional().describe("Written by manifest sign"),
});

export type Manifest = z.output<typeof manifestSchema>;
export type Definition = z.output<typeof definitionSchema>;

export function listHosts({ tools }: Manifest): string[] {
  return [...new Set(tools.flatMap(({ hosts }) => hosts))];
}

/** `reads` and `writes` reach Priority. `notes` stay in the app. */
export type ToolEffect = "reads" | "writes" | "notes";
