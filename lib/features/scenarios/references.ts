import { asCondition, describeFault, namesIn } from "./template";

export interface Fault {
  path: PropertyKey[];
  message: string;
  /** It refers to a result that no earlier step gives. */
  isEarly?: true;
}

function templateFault(template: string, known: ReadonlySet<string>): Omit<Fault, "path"> | undefined {
  try {
    const stray = namesIn(template).find((name) => !known.has(name));
    if (!stray) return undefined;
    return { message: `no earlier step is named ${stray}; known here: ${[...known].join(", ")}`, isEarly: true };
  } catch (error) {
    return { message: describeFault(error) };
  }
}

function faultsIn(value: unknown, path: PropertyKey[], known: ReadonlySet<string>): Fault[] {
  if (typeof value === "string") {
    const fault = templateFault(value, known);
    return fault ? [{ path, ...fault }] : [];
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
export function referenceFaults(steps: { as?: string; when?: string; fixed?: string[] }[]): Fault[] {
  const known = new Set(["today", "cast"]);
  return steps.flatMap(({ when, as, fixed: _, ...step }, index) => {
    const faults = faultsIn({ ...step, when: when && asCondition(when) }, ["steps", index], known);
    if (as) known.add(as);
    return faults;
  });
}
