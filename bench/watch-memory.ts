import { readFileSync } from "node:fs";

/** Empty for a process that has just ended. */
function readProc(path: string): string {
  try {
    return readFileSync(`/proc/${path}`, "utf8");
  } catch {
    return "";
  }
}

const peakMegabytes = (pid: number | string): number =>
  Number(/VmHWM:\s*(\d+)/.exec(readProc(`${pid}/status`))?.[1] ?? 0) / 1024;

/** The peak resident size, so far, of a process and of its largest child. Linux only. */
export function watchMemory(pid: number): { server: number; children: number } {
  const peaks = { server: 0, children: 0 };
  setInterval(() => {
    const children = readProc(`${pid}/task/${pid}/children`).match(/\d+/g) ?? [];
    peaks.server = Math.max(peaks.server, peakMegabytes(pid));
    peaks.children = Math.max(peaks.children, ...children.map(peakMegabytes));
  }, 20).unref();
  return peaks;
}
