import type { Env } from "@/lib/core/env/env";
import { shippedPath } from "@/lib/core/env/installation";
import type { Profile } from "@/lib/core/policy/profile";
import { openSavedModel } from "@/lib/features/model/saved-model";
import { readCases } from "./cases";
import { LAB_COMPANY_SIZE, type LabEnvironment, labProfile } from "./environment";
import type { LabDeps } from "./experiment";

export interface LabNeeds {
  env: Env;
  modelFile: string;
  openScratchClient(options: { size: number; profile(demo: Profile): Profile }): Promise<LabEnvironment>;
}

export function createLabDeps({ env, modelFile, openScratchClient }: LabNeeds): LabDeps {
  let cases: LabDeps["cases"] | undefined;
  return {
    get cases() {
      cases ??= readCases(shippedPath("lab/cases.yaml"));
      return cases;
    },
    get model() {
      return openSavedModel(modelFile, env).setup();
    },
    openEnvironment: () => openScratchClient({ size: LAB_COMPANY_SIZE, profile: labProfile }),
  };
}
