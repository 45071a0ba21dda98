import { downloadAddress } from "@/lib/server/api-client";
export const RUNS_PATH = "/runs";
export const REPLAY_PATH = "/replay/";

export function fileAddress(id: string): string {
  return downloadAddress("replay/file", { id });
}
