import { type UseMutationResult, useMutation, useQuery } from "@tanstack/react-query";
import { api } from "@/components/api/request";
import type { PlayerCommand, PlayerState } from "@/lib/features/scenarios/player-state";

export const GALLERY_PATH = "/demo";

export function usePlayer(): PlayerState | undefined {
  return useQuery({ queryKey: ["player"], queryFn: ({ signal }) => api.player.get(undefined, { signal }) }).data;
}

/** The server announces what a command changed, to this browser as to any other. */
export function usePlayerCommand(): UseMutationResult<PlayerState, Error, PlayerCommand> {
  return useMutation({ mutationFn: (command) => api.player.post(command) });
}
