import { unknownForm } from "@/lib/core/catalog/catalog";
import type { Form, FormSummary } from "@/lib/core/catalog/form";
import { isNumeric, isTemporal } from "@/lib/core/catalog/values";
import { isFailure, type Problem, toProblem } from "@/lib/core/errors/failure";
import { withDeadline } from "@/lib/core/odata/deadline";
import { isErpFailure } from "@/lib/core/odata/errors";
import { withQuery } from "@/lib/core/odata/paths";
import type { Services } from "@/lib/core/services";
import { keyValueStore } from "@/lib/core/store/key-value-store";
import type { JobStatus } from "@/lib/features/job";
import type { ErpJob, ErpJobContext } from "./spare-calls";

export interface ProbedForm extends FormSummary {
  /** Why the last try showed nothing. */
  problem?: Problem;
}

export interface ProbeRequest {
  /** These are tried whatever is known of them. With none, the untried ones are. */
  forms: string[];
  /** Tries every form. */
  again: boolean;
}

export interface Probe {
  status(): JobStatus;
  forms(): Promise<ProbedForm[]>;
  start(request: ProbeRequest): void;
  cancel(): Promise<void>;
}

const PATIENCE_MS = 30_000;
const MAX_SILENCES = 3;

/** Asks for a key that no row has, since an unfiltered read of a large form can take minutes even for one row. */
function emptyRead({ name, key, fields }: Form): string {
  const field = fields.find((candidate) => candidate.name === key[0]) ?? fields[0];
  if (!field) return withQuery(name, { top: 1 });
  const nothing = isNumeric(field) ? "-1" : isTemporal(field) ? "1990-01-01T00:00:01Z" : "'~'";
  return withQuery(name, { filter: `${field.name} eq ${nothing}`, top: 1 });
}

/** Trouble with the server as a whole, and not with one form. */
function isSilence(error: unknown): boolean {
  return (
    isErpFailure(error) && (error.kind === "rate_limited" || (error.kind === "unavailable" && error.status !== 500))
  );
}

export function openProbe(
  {
    erp,
    catalog,
    availability,
    database,
    changes,
  }: Pick<Services, "erp" | "catalog" | "availability" | "database" | "changes">,
  job: ErpJob,
): Probe {
  const note = keyValueStore<[string, Problem][]>(database, "probe-problems");
  const problems = new Map(note.get());

  function remember(form: string, problem: Problem | undefined): void {
    // Set anew, so that the map keeps the order of the tries.
    if (!problems.delete(form) && !problem) return;
    if (problem) problems.set(form, problem);
    note.set([...problems]);
    changes.announce("forms");
  }

  function due(names: readonly string[], { forms, again }: ProbeRequest): string[] {
    const missing = forms.find((name) => !names.includes(name));
    if (missing !== undefined) throw unknownForm(missing, names);
    if (forms.length > 0) return [...new Set(forms)];
    // Those that gave trouble come last, or they would stop every run at the same place.
    const troubled = [...problems.keys()];
    return names
      .filter((name) => again || availability.of(name) === "unknown")
      .sort((a, b) => troubled.indexOf(a) - troubled.indexOf(b));
  }

  async function run(request: ProbeRequest, context: ErpJobContext): Promise<void> {
    const names = due(context.catalog.names, request);
    let silences = 0;
    for (const [index, name] of names.entries()) {
      context.progress(index, names.length);
      await context.turn();
      // The client itself records a form as open or closed, by Priority's own answer and by nothing else.
      const error = await withDeadline(PATIENCE_MS, context.signal, async (signal) => {
        await erp.read({ method: "GET", path: emptyRead(context.catalog.form(name)) }, { signal, urgent: false });
      }).catch((thrown: unknown) => {
        if (!isFailure(thrown) || thrown.kind === "auth_failed") throw thrown;
        return thrown.kind === "form_closed" ? undefined : thrown;
      });
      remember(name, error ? toProblem(error) : undefined);
      silences = isSilence(error) ? silences + 1 : 0;
      if (silences === Math.min(MAX_SILENCES, names.length)) throw error;
    }
    context.progress(names.length, names.length);
  }

  return {
    status: job.status,
    forms: async () =>
      (await catalog.get()).search("").map(({ form, title }) => ({
        form,
        title,
        availability: availability.of(form),
        problem: problems.get(form),
      })),
    start: (request) => job.start((context) => run(request, context)),
    cancel: job.cancel,
  };
}
