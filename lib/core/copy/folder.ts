import { mkdirSync, readdirSync, readFileSync, statSync, truncateSync, unlinkSync } from "node:fs";
import { join } from "node:path";
import { replaceFileSync } from "@/lib/core/env/replace-file";
import type { CopyState, Reading } from "./state";

/** The copy's files. All of them can be read again from Priority, so whatever is damaged is dropped. */
export interface CopyFolder {
  state: CopyState;
  path(file: string): string;
  save(): void;
  /** Keeps every file until the work is done, and then removes those that the state no longer names. */
  using<T>(work: () => Promise<T>): Promise<T>;
  erase(): void;
  close(): void;
}

const STATE_FILE = "state.json";

function removeFile(path: string): void {
  try {
    unlinkSync(path);
  } catch (error) {
    // On Windows it stays locked until the engine has ended, and goes with the sweep that follows.
    if (!["EBUSY", "EPERM"].includes((error as NodeJS.ErrnoException).code ?? "")) throw error;
  }
}

function readState(file: string): CopyState | undefined {
  try {
    return JSON.parse(readFileSync(file, "utf8"));
  } catch {
    return undefined;
  }
}

export function openFolder(folder: string, owner: string): CopyFolder {
  const path = (file: string): string => join(folder, file);
  const empty = (): CopyState => ({ owner, isStopped: false, cost: { calls: 0, bytes: 0 }, groups: {} });
  const saved = readState(path(STATE_FILE));
  const state = saved?.owner === owner ? saved : { ...empty(), isStopped: saved?.isStopped ?? false };
  let users = 0;
  let isClosed = false;

  /** A kill can leave a file that was being read into longer than the state says. */
  function ifIntact<T extends Reading>(reading: T | undefined): T | undefined {
    const size = (file: string): number => statSync(path(file), { throwIfNoEntry: false })?.size ?? -1;
    const tables = Object.values(reading?.tables ?? {});
    if (tables.some(({ file, bytes }) => size(file) < bytes)) return undefined;
    for (const { file, bytes } of tables) truncateSync(path(file), bytes);
    return reading;
  }

  function save(): void {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    replaceFileSync(path(STATE_FILE), JSON.stringify(state));
  }

  function sweep(): void {
    const readings = Object.values(state.groups).flatMap(({ snapshot, fill }) => [snapshot, fill]);
    const named = readings.flatMap((reading) => Object.values(reading?.tables ?? {}).map(({ file }) => file));
    for (const file of readdirSync(folder)) if (file !== STATE_FILE && !named.includes(file)) removeFile(path(file));
  }

  for (const group of Object.values(state.groups))
    Object.assign(group, { snapshot: ifIntact(group.snapshot), fill: ifIntact(group.fill) });
  save();
  sweep();
  return {
    state,
    path,
    save,
    async using(work) {
      users++;
      try {
        return await work();
      } finally {
        if (--users === 0 && !isClosed) sweep();
      }
    },
    erase() {
      Object.assign(state, { ...empty(), isStopped: state.isStopped });
      save();
      sweep();
    },
    close() {
      isClosed = true;
    },
  };
}
