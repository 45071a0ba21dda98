import { Failure, problemOf } from "@/lib/failure";
import type { Services } from "@/lib/services";
import { noteIn } from "@/lib/store/notes";
import type { JobStatus } from "@/lib/workbench/job";
import { designExperiment, type Equipment } from "./experiment";
import { type OwnTexts, openOwnTexts } from "./own-text";
import type { Case, Plan } from "./plan";
import type { Report } from "./report";

export interface LabState extends JobStatus {
  cases: Case[];
  /** The name of the model that is set, if its settings are right. */
  model?: string;
  /** Of the latest run, unless one is under way. */
  report?: Report;
}

/** The injection lab of a running app. */
export interface Lab {
  state(): LabState;
  start(plan: Plan): void;
  /** Settles once the run has ended. */
  stop(): Promise<void>;
  ownTexts: OwnTexts;
}

export function openLab(services: Services, equipment: Equipment): Lab {
  const { cases, model } = equipment;
  const latest = noteIn<Report>(services.database, "lab-report");
  let status: JobStatus = { running: false, done: 0, total: 0 };
  let controller = new AbortController();
  let ended = Promise.resolve();

  function update(change: Partial<JobStatus>): void {
    status = { ...status, ...change };
    services.changes.announce("lab");
  }

  return {
    state: () => ({
      ...status,
      cases,
      model: model.state === "set" ? model.settings.name : undefined,
      report: status.running ? undefined : latest.get(),
    }),
    start(plan) {
      if (status.running) throw new Failure("conflict", "The lab is already running.", "Wait for it, or stop it.");
      const { total, run } = designExperiment(equipment, plan);
      controller = new AbortController();
      update({ running: true, done: 0, total, problem: undefined });
      ended = run(controller.signal, (done) => update({ done }))
        .then((report) => {
          if (report.trials.length > 0) latest.set(report);
          update({ running: false, problem: report.stopped });
        })
        .catch((error: unknown) => update({ running: false, problem: problemOf(error) }));
    },
    stop() {
      controller.abort();
      return ended;
    },
    ownTexts: openOwnTexts(services),
  };
}
