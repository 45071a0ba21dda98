export const RUNS_PATH = "/runs";
export const REPLAY_PATH = "/replay/";

export function fileAddress(id: string): string {
  return `/api/replay/file?${new URLSearchParams({ input: JSON.stringify({ id }) })}`;
}
