import { join } from "node:path";
import { removeSync } from "@/lib/core/env/remove";
import { Failure } from "@/lib/core/errors/failure";
import {
  checkRevision,
  createFileName,
  listYamlFiles,
  readRevision,
  writeYamlFile,
} from "@/lib/core/input/yaml-folder";
import { localize } from "@/lib/core/text/localize";
import { readScenario, type ScenarioFile, type ScenarioStep } from "@/lib/features/scenarios/format";
import { findScenarioFile } from "@/lib/features/scenarios/library";

/** Which file a page holds, and as it was when. */
export interface FileVersion {
  name: string;
  revision: string;
}

export interface OwnScenarios {
  /** `isOwn` is false for one that all clients share, of which saving gives this client a version of its own. */
  read(name: string): FileVersion & { scenario: ScenarioFile; isOwn: boolean };
  /** As a new one, unless it replaces the version that was read. */
  save(scenario: ScenarioFile, replaces?: FileVersion): FileVersion;
  remove(name: string): void;
}

/** A text that is alike in both languages is written once. */
function compact(given: unknown): unknown {
  const { he, en } = (given ?? {}) as Record<string, unknown>;
  return typeof he === "string" && he === en ? he : given;
}

const compactAll = (given: ScenarioFile | ScenarioStep): object =>
  Object.fromEntries(Object.entries(given).map(([key, value]) => [key, key === "with" ? value : compact(value)]));

/** The scenarios in `folders`, of which only the last, the client's own, is ever written. */
export function openOwnScenarios(folders: readonly string[], ownFolder: string): OwnScenarios {
  const findOwn = (name: string): string | undefined => listYamlFiles([ownFolder]).get(name);
  return {
    read(name) {
      const file = findScenarioFile(folders, name);
      return { name, revision: readRevision(file), scenario: readScenario(file), isOwn: file === findOwn(name) };
    },
    save(scenario, replaces) {
      // Only a name that is listed becomes a path.
      if (replaces) checkRevision(findScenarioFile(folders, replaces.name), replaces.revision);
      const name = replaces?.name ?? createFileName("saved");
      const content = { ...compactAll(scenario), steps: scenario.steps.map(compactAll) };
      return { name, revision: writeYamlFile(findOwn(name) ?? join(ownFolder, `${name}.yaml`), content) };
    },
    remove(name) {
      const file = findOwn(name);
      if (!file)
        throw new Failure("not_found", localize("authoring.errors.notOwn"), "Only a client's own can be deleted.");
      removeSync(file);
    },
  };
}
