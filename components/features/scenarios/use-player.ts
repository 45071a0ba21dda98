import { type UseMutationResult, type UseQueryResult, useMutation, useQuery } from "@tanstack/react-query";
import { LIVE } from "@/components/api/query-client";
import { api } from "@/components/api/request";
import type { Gallery } from "@/lib/features/scenarios/library";
import type { PlayerCommand, PlayerState } from "@/lib/features/scenarios/player-state";

export const GALLERY_PATH = "/demo";

export function useGallery(): UseQueryResult<Gallery> {
  return useQuery({
    // Which of them can be played follows from the forms.
    queryKey: ["forms", "scenarios"],
    queryFn: ({ signal }) => api.scenarios.get(undefined, { signal }),
    refetchOnMount: "always",
    // The presenter comes back from editing a scenario's file.
    refetchOnWindowFocus: "always",
  });
}

export function usePlayer(): PlayerState | undefined {
  return useQuery({ queryKey: ["player"], meta: LIVE, queryFn: ({ signal }) => api.player.get(undefined, { signal }) })
    .data;
}

/** The server announces what a command changed, to this browser as to any other. */
export function usePlayerCommand(): UseMutationResult<PlayerState, Error, PlayerCommand> {
  return useMutation({ mutationFn: (command) => api.player.post(command) });
}
