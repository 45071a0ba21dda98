import { Failure } from "@/lib/core/errors/failure";
import { keyValueStore } from "@/lib/core/store/key-value-store";
import { localize } from "@/lib/core/text/localize";
import { createJob, type JobStatus } from "@/lib/features/job";
import { designExperiment, type LabDeps } from "./experiment";
import type { OwnTextNeeds } from "./own-text";
import { type OwnTexts, openOwnTexts } from "./own-text";
import type { Case, Plan } from "./plan";
import type { LabReport } from "./report";

export interface LabState extends JobStatus {
  cases: Case[];
  /** The name of the model that is set, if its settings are right. */
  model?: string;
  /** Of the latest run, unless one is under way. */
  report?: LabReport;
}

/** The injection lab of a running app. */
export interface Lab {
  state(): LabState;
  start(plan: Plan): void;
  /** Settles once the run has ended. */
  stop(): Promise<void>;
  ownTexts: OwnTexts;
}

const getModelName = ({ model }: LabDeps): string | undefined =>
  model.state === "set" ? model.settings.name : undefined;

export function openLab(services: OwnTextNeeds, deps: LabDeps): Lab {
  const latest = keyValueStore<LabReport>(services.database, "lab-report");
  const job = createJob(() => services.changes.announce("lab"), localize("errors.labBusy"));

  return {
    state: () => ({
      ...job.status(),
      cases: deps.cases,
      model: getModelName(deps),
      report: job.status().running ? undefined : latest.get(),
    }),
    start(plan) {
      const { total, run } = designExperiment(deps, plan);
      job.start(async ({ signal, progress }) => {
        progress(0, total);
        const report = await run(signal, (done) => progress(done, total));
        if (report.trials.length > 0) latest.set(report);
        if (report.stopped) throw Failure.from(report.stopped);
      });
    },
    stop: job.cancel,
    ownTexts: openOwnTexts(services),
  };
}
