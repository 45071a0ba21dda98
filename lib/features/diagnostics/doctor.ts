import type { Services } from "@/lib/core/services";
import { keyValueStore } from "@/lib/core/store/key-value-store";
import type { JobStatus } from "@/lib/features/job";
import { type DoctorReport, examine } from "./examine";
import type { ErpJob } from "./spare-calls";

export interface DoctorState extends JobStatus {
  /** The last examination that ran to its end. */
  report?: DoctorReport;
}

export interface Doctor {
  state(): DoctorState;
  /** Joins an examination that is under way. */
  start(): void;
  cancel(): Promise<void>;
}

export function openDoctor(
  services: Pick<Services, "database" | "erp" | "availability" | "source">,
  job: ErpJob,
): Doctor {
  const report = keyValueStore<DoctorReport>(services.database, "doctor");
  return {
    state: () => ({ ...job.status(), report: report.get() }),
    start() {
      if (!job.status().running) job.start(async (context) => report.set(await examine(services, context)));
    },
    cancel: job.cancel,
  };
}
