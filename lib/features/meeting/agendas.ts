import { join } from "node:path";
import { removeSync } from "@/lib/core/env/remove";
import { Failure, type Problem, toProblem } from "@/lib/core/errors/failure";
import { readYamlFile } from "@/lib/core/input/yaml-file";
import {
  checkRevision,
  createFileName,
  listYamlFiles,
  readRevision,
  writeYamlFile,
} from "@/lib/core/input/yaml-folder";
import { localize } from "@/lib/core/text/localize";
import { type Agenda, agendaSchema, type SavedAgenda } from "./agenda";

/** A client's meetings. Notes are kept here and not in a scenario, so nothing that plays or films one can reach them. */
export interface Agendas {
  list(): { meetings: SavedAgenda[]; mistakes: Problem[] };
  read(name: string): SavedAgenda;
  /** As a new one, unless it replaces the version that was read. */
  save(agenda: Agenda, replaces?: Omit<SavedAgenda, "agenda">): SavedAgenda;
  remove(name: string): void;
}

export function openAgendas(folder: string): Agendas {
  function findFile(name: string): string {
    const file = listYamlFiles([folder]).get(name);
    if (file) return file;
    throw new Failure("not_found", localize("meetings.noSuchMeeting"), "The Scenarios page lists them.");
  }

  function read(name: string): SavedAgenda {
    const file = findFile(name);
    return { name, agenda: readYamlFile(file, agendaSchema), revision: readRevision(file) };
  }

  return {
    read,
    list() {
      const mistakes: Problem[] = [];
      const meetings = [...listYamlFiles([folder]).keys()].flatMap((name) => {
        try {
          return read(name);
        } catch (error) {
          mistakes.push(toProblem(error));
          return [];
        }
      });
      return { meetings: meetings.sort((a, b) => a.agenda.title.localeCompare(b.agenda.title)), mistakes };
    },
    save(agenda, replaces) {
      const name = replaces?.name ?? createFileName("meeting");
      const file = replaces ? findFile(name) : join(folder, `${name}.yaml`);
      if (replaces) checkRevision(file, replaces.revision);
      return { name, agenda, revision: writeYamlFile(file, agenda) };
    },
    remove: (name) => removeSync(findFile(name)),
  };
}
