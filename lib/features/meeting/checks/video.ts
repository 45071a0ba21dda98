import { canEncodeH264, findBrowser } from "@/lib/features/video/programs";
import type { CheckResult } from "./finding";

export async function checkVideo(env: Record<string, string | undefined>): Promise<CheckResult> {
  if (!(await findBrowser(env).catch(() => undefined))) return { state: "off", note: "videoNone" };
  return (await canEncodeH264()) ? { state: "ready", note: "videoReady" } : { state: "limited", note: "videoWebm" };
}
