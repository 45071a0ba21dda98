import { type ChildProcessByStdio, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { commandArguments, MAIN } from "@/lib/core/env/installation";
import { removeSync } from "@/lib/core/env/remove";
import type { Problem } from "@/lib/core/errors/failure";
import type { Services } from "@/lib/core/services";
import type { Language } from "@/lib/core/text/language";
import { localize } from "@/lib/core/text/localize";
import { createJob } from "@/lib/features/job";
import type { Recording } from "@/lib/features/replay/recording";
import type { Scenario } from "@/lib/features/scenarios/format";
import { messages } from "@/messages";
import type { FilmOrder, VideoJob, VideoService } from "./film-order";
import type { Progress } from "./options";

export interface VideoNeeds extends Pick<Services, "changes"> {
  stateDir: string;
  /** The flags with which another command gets the same simulated company. */
  companyFlags: Record<string, string | undefined>;
}

interface Subjects {
  scenario(name: string): Scenario;
  run(id: string): Recording;
}

type Child = ChildProcessByStdio<null, Readable, Readable>;

/** A scenario or a run, as a file that `record` takes. */
interface SubjectFile {
  file: string;
  content: object;
  title: string;
}

function findSubject(subjects: Subjects, of: FilmOrder["of"], language: Language): SubjectFile {
  if ("scenario" in of) {
    const scenario = subjects.scenario(of.scenario);
    return { file: "scenario.yaml", content: scenario, title: scenario.title[language] };
  }
  const recording = subjects.run(of.run);
  const title = recording.run.title?.[language] ?? messages[language].video.untitled;
  return { file: "run.json", content: recording, title };
}

/** Runs `record` in a process of its own, since a process serves one app's pages and a film needs a fresh app. */
export function openVideoService({ changes, stateDir, companyFlags }: VideoNeeds, subjects: Subjects): VideoService {
  const folder = join(stateDir, "film");
  const clear = (): void => removeSync(folder);
  const announce = (): void => changes.announce("video");
  const job = createJob(announce, localize("errors.videoBusy"));
  let take: VideoJob | undefined;

  function set(next: VideoJob | undefined): void {
    take = next;
    announce();
  }

  function spawnRecorder(order: FilmOrder, chapters: SubjectFile[]): Child {
    clear();
    mkdirSync(folder);
    const files = chapters.map(({ file, content }, index) => {
      const path = join(folder, `${index + 1}-${file}`);
      writeFileSync(path, JSON.stringify(content));
      return path;
    });
    const options = commandArguments({
      out: join(folder, "film.mp4"),
      lang: order.language,
      shape: order.shape,
      mask: order.masks.join(),
      narrate: order.narrate || undefined,
      ...companyFlags,
      json: true,
    });
    return spawn(process.execPath, [MAIN, "record", ...files, ...options], {
      stdio: ["ignore", "pipe", "pipe", "ipc"],
      windowsHide: true,
    }) as Child;
  }

  return {
    take: () => take,
    start(order) {
      const { of, followedBy = [], language } = order;
      const first = findSubject(subjects, of, language);
      const chapters = [first, ...followedBy.map((next) => findSubject(subjects, next, language))];
      const { title } = first;
      job.start(async ({ signal }) => {
        const show = (progress: Progress): void => set({ order, title, state: "running", progress });
        let problem: Problem | undefined;
        try {
          const child = spawnRecorder(order, chapters).on("message", (message: Progress | Problem) => {
            if ("phase" in message) show(message);
            else problem = message;
          });
          show({ phase: "preparing", done: 0, total: 0 });
          signal.addEventListener("abort", () => child.connected && child.disconnect());
          const [report, complaint, [code]] = await Promise.all([
            text(child.stdout),
            text(child.stderr),
            once(child, "exit"),
          ]);
          if (code !== 0) throw new Error(complaint.trim() || "The recorder was ended.");
          set({ order, title, state: "ready", report: JSON.parse(report) });
        } catch (error) {
          set({ order, title, state: "failed", reason: (error as Error).message, problem });
        }
      });
    },
    async discard() {
      await job.cancel();
      clear();
      set(undefined);
    },
  };
}
