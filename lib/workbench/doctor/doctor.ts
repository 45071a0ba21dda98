import type { Services } from "@/lib/services";
import { noteIn } from "@/lib/store/notes";
import type { Job, JobStatus } from "../job";
import { examine, type Report } from "./examine";

export interface DoctorState extends JobStatus {
  /** The last examination that ran to its end. */
  report?: Report;
}

export interface Doctor {
  state(): DoctorState;
  /** Joins an examination that is under way. */
  start(): void;
  cancel(): Promise<void>;
}

export function openDoctor(services: Services, job: Job): Doctor {
  const report = noteIn<Report>(services.database, "doctor");
  return {
    state: () => ({ ...job.status(), report: report.get() }),
    start() {
      if (!job.status().running) job.start(async (shift) => report.set(await examine(services, shift)));
    },
    cancel: job.cancel,
  };
}
