import { canEncodeH264, findBrowser } from "@/lib/features/video/equipment";
import type { Finding } from "./finding";

export async function checkVideo(variables: Record<string, string | undefined>): Promise<Finding> {
  if (!(await findBrowser(variables).catch(() => undefined))) return { state: "off", note: "videoNone" };
  return (await canEncodeH264()) ? { state: "ready", note: "videoReady" } : { state: "limited", note: "videoWebm" };
}
