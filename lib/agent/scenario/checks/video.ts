import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { promisify } from "node:util";
import { installedChromium } from "@/scripts/chromium.js";
import type { Finding } from "./finding";

/** A film needs a browser, and an MP4 needs an ffmpeg that has an H.264 encoder. */
export async function checkVideo(variables: Record<string, string | undefined>, signal: AbortSignal): Promise<Finding> {
  const browser = variables.CHROMIUM_PATH ?? installedChromium();
  if (!browser || !existsSync(browser)) return { state: "off", note: "videoNone" };
  const encoders = await promisify(execFile)("ffmpeg", ["-hide_banner", "-encoders"], { signal }).catch(
    () => undefined,
  );
  return encoders?.stdout.includes("libx264")
    ? { state: "ready", note: "videoReady" }
    : { state: "limited", note: "videoWebm" };
}
