import { asCondition, describeFault, namesIn } from "./template";

export interface Fault {
  path: PropertyKey[];
  message: string;
}

function templateFault(template: string, known: ReadonlySet<string>): string | undefined {
  try {
    const stray = namesIn(template).find((name) => !known.has(name));
    return stray && `no earlier step is named ${stray}; known here: ${[...known].join(", ")}`;
  } catch (error) {
    return describeFault(error);
  }
}

function faultsIn(value: unknown, path: PropertyKey[], known: ReadonlySet<string>): Fault[] {
  if (typeof value === "string") {
    const message = templateFault(value, known);
    return message ? [{ path, message }] : [];
  }
  if (!value || typeof value !== "object") return [];
  return Object.entries(value).flatMap(([key, inner]) =>
    // YAML reads a bare {{ x }} as a map whose key is a map.
    key.startsWith("{")
      ? [{ path, message: "a text that begins with {{ needs quotes around it" }]
      : faultsIn(inner, [...path, Array.isArray(value) ? Number(key) : key], known),
  );
}

/** What is wrong with the references in a scenario's steps, so that it is known before the meeting and not in it. */
export function referenceFaults(steps: { as?: string; when?: string }[]): Fault[] {
  const known = new Set(["today", "cast"]);
  return steps.flatMap(({ when, as, ...step }, index) => {
    const faults = faultsIn({ ...step, when: when && asCondition(when) }, ["steps", index], known);
    if (as) known.add(as);
    return faults;
  });
}
