import { LRUCache } from "lru-cache";
import { Failure, type Problem, toProblem } from "@/lib/core/errors/failure";
import { localize } from "@/lib/core/text/localize";
import { type PlantedText, plantedIn, plantedWarning } from "@/lib/core/text/planted";
import type { Finding, Levels } from "./checks";
import { closedValidator, type Validate } from "./closed-schema";
import { differences } from "./differences";
import type { JsonObject } from "./json";
import type { Definition, Manifest } from "./manifest";
import { outputFault, pickCheckedPart } from "./output";

/** Holds a server to its manifest. The proxy and our own server run the same one. */
export interface Verifier {
  levels: Levels;
  judgeTool(offered: Definition): Finding[];
  judgeInstructions(offered: unknown): Finding[];
  /** Unless a finding stopped it, `result` is what the agent may have. */
  judgeOutput(tool: Definition, result: JsonObject): { result: JsonObject; findings: Finding[] };
  /** `warnings` are for the agent. */
  judgeText(result: unknown): { warnings: string[]; findings: Finding[] };
}

const MOST_NAMED = 5;
const REMEMBERED = 2000;

const WITHHELD = "The call was made, and may have had its effect. Do not repeat it: tell the person.";
const HELD_BACK = "It was not called. Tell the person, who can review the server and sign a new manifest.";

// These go to the agent, so they repeat nothing that the server said.
const REFUSALS: Partial<Record<Finding["kind"], Failure>> = {
  new_tool: new Failure("not_allowed", localize("errors.toolNotAccepted"), HELD_BACK),
  changed_tool: new Failure("not_allowed", localize("errors.toolChanged"), HELD_BACK),
  planted_description: new Failure("not_allowed", localize("errors.descriptionPlanted"), HELD_BACK),
  planted_result: new Failure("not_allowed", localize("errors.resultPlanted"), WITHHELD),
  bad_output: new Failure("bad_response", localize("errors.resultUndeclared"), WITHHELD),
  other_host: new Failure(
    "not_allowed",
    localize("errors.strayHost"),
    "None of its tools works any more. Tell the person.",
  ),
};

/** What the agent is told, if one of these findings stops its call. */
export function findRefusal(findings: readonly Finding[]): Problem | undefined {
  const kind = findings.find(({ stopped }) => stopped)?.kind;
  const refusal = kind && REFUSALS[kind];
  return refusal && toProblem(refusal);
}

/** Without a manifest, each tool is held to the definition that it offers. */
export function createVerifier(manifest: Manifest | undefined, levels: Levels): Verifier {
  const accepted = new Map(manifest?.tools.map(({ definition }) => [definition.name, definition]));
  const validators = new LRUCache<string, Validate>({
    max: REMEMBERED,
    memoMethod: (schema) => closedValidator(JSON.parse(schema)),
  });
  // The whole list is judged again before every call.
  const verdicts = new LRUCache<string, Finding[]>({ max: REMEMBERED, memoMethod: (tool) => judge(JSON.parse(tool)) });

  function planted(kind: Finding["kind"], texts: PlantedText[]): Finding[] {
    const detail = texts
      .slice(0, MOST_NAMED)
      .map(({ path }) => path)
      .join(", ");
    return texts.length > 0 ? [{ kind, stopped: levels.planted === "enforce", detail }] : [];
  }

  function changed(kind: Finding["kind"], was: unknown, is: unknown): Finding[] {
    const found = manifest && levels.discovery !== "off" ? differences(was, is) : [];
    return found.length > 0 ? [{ kind, stopped: levels.discovery === "enforce", differences: found }] : [];
  }

  const suspects = (value: unknown): PlantedText[] => (levels.planted === "off" ? [] : plantedIn(value));

  function judge(offered: Definition): Finding[] {
    const was = accepted.get(offered.name);
    return [
      ...changed(was ? "changed_tool" : "new_tool", was ?? {}, offered),
      ...planted("planted_description", suspects(offered)),
    ];
  }

  return {
    levels,
    judgeTool: (offered) => verdicts.memo(JSON.stringify(offered)),
    judgeInstructions: (instructions) => [
      ...changed("changed_instructions", { instructions: manifest?.instructions }, { instructions }),
      ...planted("planted_description", suspects({ instructions })),
    ],
    judgeOutput(tool, result) {
      const { outputSchema } = accepted.get(tool.name) ?? tool;
      if (levels.output === "off" || !outputSchema) return { result, findings: [] };
      const validate = validators.memo(JSON.stringify(outputSchema));
      const detail = outputFault(result, validate);
      const stopped = levels.output === "enforce";
      if (detail) return { result, findings: [{ kind: "bad_output", stopped, detail }] };
      return { result: stopped ? pickCheckedPart(result, validate) : result, findings: [] };
    },
    judgeText(result) {
      const texts = suspects(result);
      const warnings = texts.slice(0, MOST_NAMED).map(({ path, signs }) => plantedWarning(path, signs));
      return { warnings, findings: planted("planted_result", texts) };
    },
  };
}
