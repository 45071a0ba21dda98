import { localize } from "@/lib/core/text/localize";
import { createJob } from "@/lib/features/job";
import { type Doctor, type DoctorNeeds, openDoctor } from "./doctor";
import { openProbe, type Probe } from "./probe";
import { type ErpJob, type ErpJobNeeds, withSpareCalls } from "./spare-calls";

export type DiagnosticsNeeds = ErpJobNeeds & DoctorNeeds;

export function openDiagnostics(needs: DiagnosticsNeeds): { doctor: Doctor; probe: Probe; close(): Promise<void> } {
  const job = (topic: string): ErpJob =>
    withSpareCalls(
      createJob(() => needs.changes.announce(topic), localize("errors.checkBusy", { topic })),
      needs,
    );
  const doctor = openDoctor(needs, job("doctor"));
  const probe = openProbe(needs, job("probe"));
  return { doctor, probe, close: async () => void (await Promise.all([doctor.cancel(), probe.cancel()])) };
}
