import { readProfile } from "@/lib/core/policy/profile";
import { resetCompany } from "@/lib/core/reset";
import { readCases } from "@/lib/features/lab/cases";
import { LAB_COMPANY_SIZE, labProfile } from "@/lib/features/lab/environment";
import { designExperiment } from "@/lib/features/lab/experiment";
import { planSchema } from "@/lib/features/lab/plan";
import { fitProfile } from "@/lib/server/settings/profile";
import { createDemoCompany } from "@/testing/demo-company";
import { startShowroom } from "./showroom";

export const CASES = readCases("demos/lab/cases.yaml");

export const LAB_PROFILE = labProfile(readProfile("demos/profiles/demo.yaml"));

/** A lab whose simulator is in this process. `companies` are those that its trials have had, as they were left. */
export async function startLab(model = { state: "off" }, name = "tools") {
  const fresh = () => createDemoCompany({ name, today: "2026-03-15", size: LAB_COMPANY_SIZE, leftovers: false });
  const company = fresh();
  const showroom = await startShowroom({ company }, { profile: fitProfile(LAB_PROFILE, company.facts(), true) });
  const companies = [];
  async function restore() {
    showroom.simulator.company = fresh();
    companies.push(showroom.simulator.company);
  }
  const environment = {
    context: showroom.runtime,
    cast: () => showroom.simulator.company.facts().cast,
    reset: () => resetCompany(showroom.services, restore),
    close: async () => {},
  };
  const deps = { cases: CASES, model, openEnvironment: async () => environment };
  const run = (plan: object, signal = new AbortController().signal, onProgress = () => {}) =>
    designExperiment(deps, planSchema.parse(plan)).run(signal, onProgress);
  return { ...showroom, companies, deps, run };
}
