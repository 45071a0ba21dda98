import type { Problem } from "@/lib/core/errors/failure";

/** What a first start on a tenant goes through. `forms` is taken only where the whole schema fails or is slow. */
const FIRST_STEPS = ["connection", "login", "schema", "forms"] as const;

export type FirstStep = (typeof FIRST_STEPS)[number];

export interface StepState {
  step: FirstStep;
  state: "done" | "running" | "failed" | "waiting";
  /** What to do about a failure. */
  advice?: FirstStep | "company" | "busy" | "address";
}

interface Progress {
  step?: FirstStep;
  loading?: object;
  problem?: Problem;
}

function chooseAdvice(step: FirstStep, { kind, said }: Problem): StepState["advice"] {
  if (kind === "rate_limited") return "busy";
  // A refused login comes with no words, and a wrong company with Priority's own.
  if (kind === "auth_failed" && said) return "company";
  return step === "schema" && (kind === "unknown_form" || kind === "not_found") ? "address" : step;
}

export function listSteps({ step: current, loading, problem }: Progress): StepState[] {
  if (!current) return [];
  const at = FIRST_STEPS.indexOf(current);
  return FIRST_STEPS.filter((step) => step !== "forms" || step === current).map((step, index): StepState => {
    if (index > at || (step === "schema" && current === "forms")) return { step, state: "waiting" };
    if (index < at) return { step, state: "done" };
    if (loading || !problem) return { step, state: "running" };
    return { step, state: "failed", advice: chooseAdvice(step, problem) };
  });
}
