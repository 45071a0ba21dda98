import { type ChildProcessByStdio, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import type { Demo } from "@/lib/agent/scenario/demo";
import { Failure } from "@/lib/failure";
import type { Services } from "@/lib/services";
import type { Progress } from "@/lib/video/options";
import type { FilmOrder, Studio, Take } from "@/lib/video/studio";
import { messages } from "@/messages";
import type { Settings } from "../settings";
import { argsOf, MAIN } from "../stdio/command-line";

type Child = ChildProcessByStdio<null, Readable, Readable>;

/** Runs `record` in a process of its own, since a process holds one app and a film needs a fresh one. */
export function openStudio({ changes, replays }: Services, demo: Demo, { stateDir, flags }: Settings): Studio {
  const folder = join(stateDir, "film");
  const clear = (): void => rmSync(folder, { recursive: true, force: true });
  let take: Take | undefined;
  let running: { child: Child; ended: Promise<void> } | undefined;

  function set(next: Take | undefined): void {
    take = next;
    changes.announce("video");
  }

  function subjectOf({ of, language }: FilmOrder): { file: string; content: object; title: string } {
    if ("scenario" in of) {
      const scenario = demo.find(of.scenario);
      return { file: "scenario.yaml", content: scenario, title: scenario.title[language] };
    }
    const recording = replays.get(of.run);
    const title = recording.run.title?.[language] ?? messages[language].video.untitled;
    return { file: "run.json", content: recording, title };
  }

  async function follow(child: Child, about: Pick<Take, "order" | "title">): Promise<void> {
    child.on("message", (progress: Progress) => set({ ...about, state: "running", progress }));
    try {
      const [report, complaint, [code]] = await Promise.all([
        text(child.stdout),
        text(child.stderr),
        once(child, "exit"),
      ]);
      if (code !== 0) throw new Error(complaint.trim() || "The recorder was ended.");
      set({ ...about, state: "ready", report: JSON.parse(report) });
    } catch (error) {
      set({ ...about, state: "failed", reason: (error as Error).message });
    }
    running = undefined;
  }

  return {
    take: () => take,
    start(order) {
      if (running) throw new Failure("conflict", "Another video is being made.", "Wait for it, or stop it.");
      const { file, content, title } = subjectOf(order);
      clear();
      mkdirSync(folder);
      writeFileSync(join(folder, file), JSON.stringify(content));
      const options = argsOf({
        out: join(folder, "film.mp4"),
        lang: order.language,
        shape: order.shape,
        mask: order.masks.join(),
        profile: flags.profile,
        metadata: flags.metadata,
        json: true,
      });
      const child = spawn(process.execPath, [MAIN, "record", join(folder, file), ...options], {
        stdio: ["ignore", "pipe", "pipe", "ipc"],
      }) as Child;
      set({ order, title, state: "running", progress: { phase: "preparing", done: 0, total: 0 } });
      running = { child, ended: follow(child, { order, title }) };
    },
    async discard() {
      if (running?.child.connected) running.child.disconnect();
      await running?.ended;
      clear();
      set(undefined);
    },
  };
}
