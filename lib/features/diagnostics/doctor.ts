import { Failure } from "@/lib/core/errors/failure";
import type { Services } from "@/lib/core/services";
import { keyValueStore } from "@/lib/core/store/key-value-store";
import { localize } from "@/lib/core/text/localize";
import type { JobStatus } from "@/lib/features/job";
import { type DoctorReport, type ExamineNeeds, examine } from "./examine";
import { describeFindings, describeWrites, type FindingLine } from "./findings-text";
import type { ErpJob } from "./spare-calls";
import { tryWriting, type WriteNeeds } from "./write-trials";

export interface DoctorState extends JobStatus {
  /** The last examination that ran to its end. */
  report?: DoctorReport;
  /** Its assumptions and its checks of writing, in words. */
  lines?: { reading: FindingLine[]; writing: FindingLine[] };
}

export interface Doctor {
  state(): DoctorState;
  /** Joins an examination that is under way, unless it is to write too. */
  start(options?: { write?: boolean }): void;
  cancel(): Promise<void>;
}

export type DoctorNeeds = ExamineNeeds &
  WriteNeeds &
  Pick<Services, "database" | "findings" | "changes" | "targetKind">;

export function openDoctor(needs: DoctorNeeds, job: ErpJob): Doctor {
  const { findings, changes, targetKind } = needs;
  const stored = keyValueStore<DoctorReport>(needs.database, "doctor");

  function keep(report: DoctorReport): void {
    const sinceSeesWrites = report.writes?.checks.since?.works ?? findings.get()?.sinceSeesWrites;
    const found = report.proved;
    const proved = found && {
      ...found,
      holds: sinceSeesWrites === false ? { ...found.holds, since: false } : found.holds,
      sinceSeesWrites,
    };
    stored.set({ ...report, proved });
    if (proved) findings.set(proved);
    changes.announce("status", "form");
  }

  return {
    state() {
      const report = stored.get();
      const lines = report && {
        reading: report.proved ? describeFindings(report.proved) : [],
        writing: report.writes ? describeWrites(report.writes) : [],
      };
      return { ...job.status(), report, lines };
    },
    start({ write = false } = {}) {
      if (write && !targetKind.allowWrites)
        throw new Failure("not_allowed", localize("writes.reasons.writesOff"), "Start the app with --allow-writes.");
      if (job.status().running && !write) return;
      job.start(async (context) => {
        const report = await examine(needs, context);
        keep(report);
        if (write) await tryWriting(needs, context, (writes) => keep({ ...report, writes }));
      });
    },
    cancel: job.cancel,
  };
}
