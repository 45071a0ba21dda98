import * as z from "zod";
import { openYamlFile } from "@/lib/core/input/yaml-file";
import { QUESTION_IDS } from "@/lib/features/workbench/questions";
import { converterPlan } from "@/lib/proxy/sample/converter-plan";
import { isReadingTool } from "@/mcp/tools";
import { referenceFaults } from "./references";

const text = z
  .union([z.strictObject({ he: z.string(), en: z.string() }), z.string()], {
    error: "needs both he and en, or one text for both; put a text in quotes if it begins with {{ or holds a colon",
  })
  .transform((given) => (typeof given === "string" ? { he: given, en: given } : given));

const value = z.union([z.string(), z.number(), z.boolean(), z.null()]);
const bound = z.union([z.string(), z.number()]);

const expected = z.union(
  [
    value,
    z
      .strictObject({ ne: value, gt: bound, ge: bound, lt: bound, le: bound, contains: z.string(), in: z.array(value) })
      .partial()
      .refine((comparisons) => Object.keys(comparisons).length > 0, "is empty"),
  ],
  { error: "needs a value, or one of ne, gt, ge, lt, le, contains and in; put a text in quotes if it begins with {{" },
);

const side = z.strictObject({
  label: text,
  value: text,
  note: text.optional(),
  tone: z.enum(["neutral", "wrong", "right"]).default("neutral"),
});

const actions = {
  ask: text.describe("The person's question"),
  reply: text.describe("The agent's reply, in Markdown"),
  caption: text.describe("Shown over the screen until the next caption; an empty one clears it"),
  compare: z.array(side).min(2).max(3).describe("Answers side by side"),
  call: z.string().min(1).describe("A tool's name"),
  naive: z
    .enum([...QUESTION_IDS, "count"])
    .describe("A workbench question, or the count of a form, asked as a plain wrapper around the API would"),
  approval: z.string().describe("The write_id of a write that waits for a person"),
  role: z.string().min(1).describe("The role of the calls that follow"),
  guards: z.enum(["off", "on"]).describe("The mail lock, rules and protected forms, for the calls that follow"),
  converter: converterPlan.describe("Starts the sample currency converter behind the verifying proxy"),
  convert: z.record(z.string(), z.unknown()).describe("Calls that converter, with amount, from and to"),
  pause: z.number().positive().max(60).describe("Seconds"),
};

const settings = {
  with: z.record(z.string(), z.unknown()).describe("The tool's arguments"),
  as: z
    .string()
    .regex(/^[a-z_]\w*$/i, "must be English letters, digits and _")
    .refine((name) => name !== "today", "is taken")
    .describe("The name by which later steps refer to this one's result"),
  expect: z.record(z.string(), expected).describe("What must be at each path in the result"),
  answer: z.enum(["approve", "decline"]).describe("The script decides, instead of waiting for a person"),
  fixed: z.array(z.string()).describe("Figures and keys that are spelt out on purpose, and need no reference"),
  when: z.string().describe("A condition, without which the step is left out"),
};

type Action = keyof typeof actions;

const ACTIONS = Object.keys(actions) as Action[];

const BELONGS_TO: Record<string, Action[]> = {
  with: ["call", "naive"],
  as: ["call", "naive", "approval", "converter", "convert"],
  expect: ["call", "naive", "approval", "convert"],
  answer: ["approval"],
};

const step = z
  .strictObject({ ...actions, ...settings })
  .partial()
  .superRefine((given, context) => {
    const [action, second] = ACTIONS.filter((name) => name in given);
    if (!action) return context.addIssue(`needs one of ${ACTIONS.join(", ")}`);
    if (second) return context.addIssue(`has both ${action} and ${second}; begin each step with a dash`);
    for (const [setting, owners] of Object.entries(BELONGS_TO)) {
      if (setting in given && !owners.includes(action))
        context.addIssue({ code: "custom", path: [setting], message: `goes only with ${owners.join(" or ")}` });
    }
  });

export const scenarioShape = {
  version: z.literal(1),
  title: text,
  summary: text.optional().describe("A sentence for the gallery"),
  order: z.number().optional().describe("Its place in the gallery"),
  role: z.string().min(1).default("reader").describe("The role that it starts in"),
  needs: z.array(z.string()).optional().describe("The members of the business's cast that it cannot do without"),
  leftovers: z.literal(false).optional().describe("false has play and record leave out test rows and planted text"),
  steps: z.array(step).min(1),
};

export const scenarioSchema = z.strictObject(scenarioShape).superRefine(({ steps }, context) => {
  for (const { path, message } of referenceFaults(steps)) context.addIssue({ code: "custom", path, message });
  const first = steps.findIndex(({ converter, convert }) => converter || convert);
  if (steps[first]?.convert)
    context.addIssue({ code: "custom", path: ["steps", first], message: "needs a converter step before it" });
});

interface NamedRole {
  name: string;
  line: number;
}

export type ScenarioFile = z.output<typeof scenarioSchema>;

export type Scenario = ScenarioFile & {
  /** Each place in the file that names a role. Only the profile can tell whether there is such a role. */
  roles: NamedRole[];
};
export type ScenarioStep = z.output<typeof step>;
export type Expected = z.output<typeof expected>;

export function withRoles(data: ScenarioFile, lineOf: (path: PropertyKey[]) => number = () => 1): Scenario {
  const later = data.steps.flatMap(({ role }, index) =>
    role ? { name: role, line: lineOf(["steps", index, "role"]) } : [],
  );
  const scenario = { ...data, roles: [{ name: data.role, line: lineOf(["role"]) }, ...later] };
  // A scenario is handed to the recorder as JSON, which must be a valid scenario file again.
  return Object.defineProperty(scenario, "roles", { enumerable: false });
}

export function readScenario(file: string): Scenario {
  const { data, lineOf } = openYamlFile(file, scenarioSchema);
  return withRoles(data, lineOf);
}

/** A dry run counts too: `dry_run` can be a reference, whose value is not known beforehand. */
export function mayWrite({ steps }: Scenario): boolean {
  return steps.some(
    ({ call, approval, guards }) =>
      approval !== undefined || guards === "off" || (call !== undefined && !isReadingTool(call)),
  );
}

export function rolesIn({ roles }: Scenario): string[] {
  return [...new Set(roles.map(({ name }) => name))];
}
